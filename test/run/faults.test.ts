import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, psyker, ROOT, scratch } from "../support/psyker.ts";
import { DUEL, filesIn, run } from "./support.ts";

const posixTest = test.skipIf(process.platform === "win32");
/** Would take days, so a test that ends has not waited for the trials. */
const ENDLESS = ["run", "duel.yaml", "--trials", "1e11"];

function withReport(files = {}) {
  const cwd = scratch({ "duel.yaml": DUEL, ...files });
  run(cwd, "duel.yaml --format csv");
  return { cwd, before: filesIn(cwd, "reports", "duel") };
}

function start(cwd, args) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  return {
    child,
    ending: Promise.all([once(child, "close"), text(child.stderr)]).then(([[status], stderr]) => ({ status, stderr })),
  };
}

function node(cwd, args) {
  return spawnSync(process.execPath, args, { cwd, encoding: "utf8", timeout: 60_000 });
}

function shell(cwd, script, args) {
  return spawnSync("sh", ["-c", script, "sh", process.execPath, COMMAND, ...args], { cwd, encoding: "utf8" });
}

posixTest("Ctrl-C exits 130 with one line, and the previous report survives", async () => {
  const { cwd, before } = withReport({ "first.yaml": DUEL, "long/duel.yaml": DUEL.replace("2000", "1e11") });
  const { child, ending } = start(cwd, ["run", "first.yaml", "long/duel.yaml", "--format", "csv"]);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await ending).toEqual({ status: 130, stderr: "Interrupted.\n" });
  expect(filesIn(cwd, "reports", "duel")).toEqual(before);
});

test("a dead worker exits 3 with one line, and the previous report survives", () => {
  const reaper = 'process.once("worker", (worker) => worker.once("online", () => worker.terminate()));';
  const { cwd, before } = withReport({ "reaper.cjs": reaper });
  const { status, stderr } = node(cwd, ["--require", "./reaper.cjs", COMMAND, ...ENDLESS]);
  expect({ status, stderr }).toEqual({ status: 3, stderr: expect.stringMatching(/^A worker died: .*\n$/) });
  expect(filesIn(cwd, "reports", "duel")).toEqual(before);
});

posixTest("a disk that fills midway exits 3 with one line, and the previous report survives", () => {
  const { cwd, before } = withReport();
  // Room for run.json and the tables, but not for the page that is written after them.
  const { status, stderr } = shell(cwd, 'ulimit -f 200 && exec "$@"', [
    "run",
    "duel.yaml",
    "--seed",
    "2",
    "--format",
    "csv,html",
  ]);
  expect({ status, stderr }).toEqual({ status: 3, stderr: "Could not write reports/duel: file too large\n" });
  expect(filesIn(cwd, "reports", "duel")).toEqual(before);
});

posixTest("standard output on a full disk exits 3 with one line", () => {
  const { status, stderr } = shell(scratch(), 'ulimit -f 0 && exec "$@" > rules.yaml', ["rules"]);
  expect({ status, stderr }).toEqual({
    status: 3,
    stderr: expect.stringMatching(/^Could not write to standard output.*\n$/),
  });
});

test("a destination under a file exits 3 before any trial", () => {
  const { status, stderr } = psyker([...ENDLESS, "--out", "taken"], { cwd: scratch({ "duel.yaml": DUEL, taken: "" }) });
  expect({ status, stderr }).toEqual({
    status: 3,
    stderr: expect.stringMatching(/^Could not write taken.duel: .*\n$/),
  });
});

posixTest("an unwritable folder exits 3 before any trial", () => {
  // Root may write anywhere, so the command gives that up, and runs from a copy that anyone may read.
  const cwd = scratch({ "duel.yaml": DUEL, "mortal.cjs": "if (process.getuid() === 0) process.setuid(65534);" });
  for (const part of ["dist", "package.json"]) cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  chmodSync(cwd, 0o755);
  mkdirSync(join(cwd, "reports"), { mode: 0o555 });
  const { status, stderr } = node(cwd, ["--require", "./mortal.cjs", "dist/psyker.js", ...ENDLESS]);
  expect({ status, stderr }).toEqual({ status: 3, stderr: "Could not write reports/duel: permission denied\n" });
});

test("a closed pipe is no fault: nothing is said, and the report is written", async () => {
  const cwd = scratch({ "duel.yaml": DUEL });
  const { child, ending } = start(cwd, ["run", "duel.yaml", "--format", "csv", "--json"]);
  child.stdout.destroy();
  expect(await ending).toEqual({ status: 0, stderr: "" });
  expect(existsSync(join(cwd, "reports", "duel", "results.csv"))).toBe(true);
});

test("a bad second scenario stops the run before the first plays or leaves a folder", () => {
  const cwd = scratch({ "duel.yaml": DUEL, "bad.yaml": DUEL.replace("psyRating", "psyRatting") });
  const { status, stderr } = psyker([...ENDLESS, "bad.yaml"], { cwd });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^bad\.yaml:\d+:\d+:/) });
  expect(readdirSync(cwd).sort()).toEqual(["bad.yaml", "duel.yaml"]);
});

test("--method both exits 1, and names a metric, when the engines disagree", () => {
  const saboteur = `
    const { prototype } = require("node:worker_threads").Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function (job) {
      const copy = structuredClone(job);
      if (copy.name === "sample") copy.input.setup.rules.port.target += 3;
      postMessage.call(this, copy);
    };`;
  const cwd = scratch({ "duel.yaml": DUEL, "saboteur.cjs": saboteur });
  const args = [COMMAND, "run", "duel.yaml", "--method", "both", "--format", "csv"];
  expect(node(cwd, args).status).toBe(0);
  const { status, stdout } = node(cwd, ["--require", "./saboteur.cjs", ...args]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/differ by more than chance allows.*port \/ adept \/ careful: tier\.miss/s);
});
