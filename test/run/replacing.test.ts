import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { claimFile } from "../../src/node/write-file.ts";
import { claimFolder } from "../../src/node/write-folder.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { DUEL, filesIn, run } from "./support.ts";

describe("a report folder", () => {
  test("holds only the last run's files, and the user's own", () => {
    const mine = { "notes.txt": "mine", "charts/sketch.svg": "mine too" };
    const cwd = scratch({
      "duel.yaml": DUEL,
      "reports/duel/notes.txt": "mine",
      "reports/duel/charts/sketch.svg": "mine too",
    });
    run(cwd, "duel.yaml --format vl,html");
    run(cwd, "duel.yaml --format csv --seed 2");
    run(cwd, "duel.yaml --format csv --seed 2 --out fresh");
    expect(filesIn(cwd, "reports", "duel")).toEqual({ ...filesIn(cwd, "fresh", "duel"), ...mine });
  });

  test.each(["index.html", "run.json", "charts/death.svg"])(
    "with someone's %s in it is refused before any trial",
    (name) => {
      const cwd = scratch({ "duel.yaml": DUEL, [`reports/duel/${name}`]: "{}" });
      const { status, stderr } = psyker(["run", "duel.yaml", "--trials", "1e11"], { cwd });
      expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("--force") });
      expect(filesIn(cwd, "reports", "duel")).toEqual({ [name]: "{}" });
    },
  );

  test("gives up someone's file under --force", () => {
    const cwd = scratch({ "duel.yaml": DUEL, "reports/duel/results.csv": "mine" });
    run(cwd, "duel.yaml --format csv --force");
    expect(filesIn(cwd, "reports", "duel")["results.csv"]).toMatch(/^scenario,/);
  });

  test("is not shared by two scenarios of one name", () => {
    const cwd = scratch({ "old/duel.yaml": DUEL, "new/Duel.yaml": DUEL });
    const { status, stderr } = psyker(["run", "old", "new"], { cwd });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/old.duel\.yaml.*new.Duel\.yaml/) });
    expect(readdirSync(cwd)).not.toContain("reports");
  });
});

test.each([
  ["diff duel.yaml --set rules.port.target=11 --out out", "out/diff.csv"],
  ["rulings duel.yaml --out out", "out/rulings.svg"],
  ["advise duel.yaml --death-cost 10 --out out", "out/frontier.csv"],
  ["sheet --out mine.html", "mine.html"],
  ["explore --out mine.html", "mine.html"],
  ["check duel.yaml --no-baseline --markdown mine.md", "mine.md"],
])("%s leaves someone's %s alone", (command, name) => {
  const cwd = scratch({ "duel.yaml": `${DUEL}expect: [{ metric: death, below: 99% }]`, [name]: "mine" });
  const { status, stderr } = psyker(command.split(" "), { cwd });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("--force") });
  expect(filesIn(cwd)[name]).toBe("mine");
});

describe("claimFolder", () => {
  const claim = (folder, ledger = "ledger.json") => claimFolder(folder, { ledger });

  test("removes a subfolder that it has emptied", () => {
    const folder = scratch();
    claim(folder).write({ "charts/a.svg": "a" });
    claim(folder).write({ "b.csv": "b" });
    expect(readdirSync(folder).sort()).toEqual(["b.csv", "ledger.json"]);
  });

  test("lets two commands share a folder", () => {
    const folder = scratch();
    claim(folder, "one.json").write({ "a.csv": "a" });
    claim(folder, "two.json").write({ "b.csv": "b" });
    expect(filesIn(folder)).toMatchObject({ "a.csv": "a", "b.csv": "b" });
  });

  test("puts the old files back if a new one cannot be moved in", () => {
    const folder = scratch();
    claim(folder).write({ "a.csv": "old" });
    const before = filesIn(folder);
    expect(() => claim(folder).write({ "a.csv": "new", b: "a file", "b/c": "under it" })).toThrow("Could not write");
    expect(filesIn(folder)).toEqual(before);
  });

  test("removes nothing outside the folder, whatever its ledger lists", () => {
    const ledger = JSON.stringify({ generator: "psyker-odds", files: ["../mine.txt"] });
    const home = scratch({ "mine.txt": "mine", "out/ledger.json": ledger });
    claim(join(home, "out")).write({});
    expect(filesIn(home)["mine.txt"]).toBe("mine");
  });
});

describe("claimFile", () => {
  test("replaces an empty file or its own, and another's only by force", () => {
    const path = join(scratch({ "page.html": "" }), "page.html");
    claimFile(path).write("first");
    claimFile(path).write("second");
    expect(readFileSync(path, "utf8")).toMatch(/^second\n/);
    writeFileSync(path, "mine");
    expect(() => claimFile(path)).toThrow("--force");
    claimFile(path, { force: true }).write("third");
    expect(readFileSync(path, "utf8")).toMatch(/^third\n/);
  });

  test.skipIf(process.platform === "win32")("writes through a link, and keeps it", () => {
    const folder = scratch({ "real.md": "" });
    symlinkSync("real.md", join(folder, "link.md"));
    claimFile(join(folder, "link.md")).write("text");
    expect(lstatSync(join(folder, "link.md")).isSymbolicLink()).toBe(true);
    expect(filesIn(folder)["real.md"]).toMatch(/^text\n/);
  });
});
