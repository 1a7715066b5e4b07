import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { respellFlags } from "../../src/cli/flags.ts";
import { loadScenario, loadScenarios } from "../../src/node/scenarios.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { BASE, refusal } from "./support.ts";

test("init writes a starter with the schema beside it, and never overwrites", () => {
  const cwd = scratch({ "mine.yaml": "keep me" });
  expect(psyker(["init"], { cwd }).status).toBe(0);
  const [, schema] = /^# yaml-language-server: \$schema=(.+)/.exec(readFileSync(join(cwd, "scenario.yaml"), "utf8"));
  expect(JSON.parse(readFileSync(join(cwd, schema), "utf8"))).toEqual(JSON.parse(psyker(["schema"]).stdout));
  expect(psyker(["init", "mine.yaml"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toBe("keep me");

  expect(psyker(["init", join("new folder", "é.json")], { cwd }).status).toBe(0);
  const starter = loadScenario(join(cwd, "scenario.yaml"));
  expect([starter.cells.length, starter.warnings]).toEqual([4, []]);
  expect(psyker(["check", "scenario.yaml", "--no-baseline"], { cwd }).status).toBe(0);
  expect(loadScenario(join(cwd, "new folder")).cells).toEqual(starter.cells);
});

test("what `rules` prints can be extended, and a rule removed from it is gone", () => {
  const text = "a\u202eb\u001b: #";
  const set = ["--set", "rules.port.target=9", "--set", `rules.port.tables.push.entries.rift.text=${text}`];
  const { stdout } = psyker(["rules", "house-rules", ...set.slice(0, 2)]);
  const printed = psyker(["rules", ...set]).stdout;
  expect(stdout).toContain("warp-scar");
  const cwd = scratch({
    "sub/a.rules.yaml": printed.replace(/^ +zeta: 2\n/m, ""),
    "sub/s.yaml": `${BASE}rules: { extends: a.rules.yaml }`,
  });
  const rules = JSON.parse(psyker(["rules", join("sub", "s.yaml"), "--json"], { cwd }).stdout);
  expect([rules.extends, rules.port.target, rules.wild.grades.zeta]).toEqual(["none", 9, undefined]);
  expect(rules.port.tables.push.entries.rift.text).toBe(text);
  expect(psyker(["rules", join("sub", "a.rules.yaml")], { cwd }).stdout).toBe(printed.replace(/^ +zeta: 2\n/m, ""));
});

test("a folder stands for its scenarios, but not its rules files or baselines", () => {
  const folder = scratch({
    "b.YAML": BASE,
    "a.yml": BASE,
    "a.rules.yaml": "",
    "a.baseline.json": "",
    "notes.txt": "",
    "c.yaml/d.yaml": "",
  });
  expect(loadScenarios([folder, "Warp-Dice"]).map(({ name }) => name)).toEqual(["a", "b", "warp-dice"]);
  expect(refusal(() => loadScenario(folder))[0]).toContain("holds 2 scenarios");
  expect(refusal(() => loadScenario(scratch()))[0]).toContain("holds no scenario files");
  expect(refusal(() => loadScenario(join(folder, "a.rules.yaml")))[0]).toContain("is a rules file");
  expect(refusal(() => loadScenario("warp-dise"))[0]).toContain('did you mean "warp-dice"?');
});

test("a flag's name has one spelling, and its value is left alone", () => {
  expect(
    respellFlags(["--PsyRating", "--PSYRATING=A_b", "--Internalize", "--max_death", "Push", "--", "--Keep"]),
  ).toEqual(["--psy-rating", "--psy-rating=A_b", "--internalise", "--max-death", "Push", "--", "--Keep"]);
});

const SWEPT = `campaign: { sessions: 1 }
builds: { seer: { psyRating: 3, port: {} } }
strategies: { bold: { port: push } }
sweep: { builds.*.psyRating: 1..2 }`;

test.each(["advise a.yaml --death-cost 5", "replay a.yaml", "odds port --scenario a.yaml", "sheet a.yaml"])(
  "%s says that it leaves the sweep out",
  (line) => {
    const { status, stderr } = psyker(line.split(" "), { cwd: scratch({ "a.yaml": SWEPT }) });
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining("a.yaml:4:1: warning: this command leaves the sweep out"),
    ]);
  },
);

test("two sweeps of one setting are refused, since one would label cells that it does not change", () => {
  const args = ["run", "a.yaml", "--sweep", "builds.seer.psyRating=3..4"];
  const { status, stderr } = psyker(args, { cwd: scratch({ "a.yaml": SWEPT }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining("overlap")]);
});
