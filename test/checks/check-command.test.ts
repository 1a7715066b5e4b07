import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { psyker, scratch } from "../support/psyker.ts";

const SCENARIO = `campaign: { sessions: 2, scenes: 1 }
builds:
  acolyte: { psyRating: 2, port: { willpower: +1 } }
strategies:
  reckless: { port: push }
rules:
  port:
    target: 10
expect:
  - { metric: delivery, above: 45% }
`;

/** A project whose one scenario has a baseline. */
function project(files = {}) {
  const cwd = scratch({ "scenarios/a.yaml": SCENARIO, ...files });
  const path = (name) => join(cwd, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const edit = (name, from, to) => writeFileSync(path(name), read(name).replace(from, to));
  const check = (args = [], env = {}) => psyker(["check", "scenarios", ...args], { cwd, env });
  expect(check(["--update"])).toMatchObject({ status: 0 });
  return { cwd, path, read, edit, check };
}

test("a change fails in every format, and the command shown accepts it", () => {
  const { cwd, read, edit, check } = project();
  edit("scenarios/a.yaml", "target: 10", "target: 9");
  const failed = check(["--junit", "out/j.xml", "--markdown", "out/m.md"], {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: cwd,
  });
  expect(failed.status).toBe(1);
  expect(failed.stdout.split("\n")[0]).toMatch(/^FAIL .*a\.yaml: rules\.port\.target: 10 -> 9$/);
  expect(failed.stdout).toMatch(
    /^::error file=scenarios\/a\.yaml,line=8,col=\d+,title=psyker check::rules\.port\.target.*28%25/m,
  );
  expect(read("out/j.xml")).toMatch(
    /<testsuites name="psyker check" tests="2" failures="1".*<failure message="rules\.port/s,
  );
  expect(read("out/m.md")).toMatch(/rules\.port\.target: 10 -> 9.*\| tier\.miss \| 28% \| 21% \| -7 pts \|/s);

  const accept = /^ +psyker (check .*)$/m.exec(failed.stdout)[1];
  expect(psyker(accept.split(" "), { cwd }).status).toBe(0);
  expect(check().status).toBe(0);
});

test("a change made by a flag is not offered for the baseline, which the next plain check would fail", () => {
  const { stdout } = project().check(["--set", "rules.port.target=11"]);
  expect(stdout).toMatch(/make it in the file and accept it with:\n +psyker check \S+ --update\n/);
});

test("the seed, the workers and the baseline's line endings change nothing, even under --update", () => {
  const { path, edit, check } = project();
  edit("scenarios/a.baseline.json", /\n/g, "\r\n");
  edit("scenarios/a.baseline.json", /^/, "\ufeff");
  const written = statSync(path("scenarios/a.baseline.json")).mtimeMs;
  expect(check(["--set", "seed=5", "--workers", "1"]).status).toBe(0);
  expect(check(["--set", "seed=6", "--workers", "3", "--update"]).status).toBe(0);
  expect(statSync(path("scenarios/a.baseline.json")).mtimeMs).toBe(written);
});

test("a cell too large to solve is sampled, and passes at any seed and worker count", () => {
  const vast = `trials: 1000
campaign: { sessions: 1, scenes: 1, needs: [minor] }
builds:
  giant: { psyRating: 2, wounds: 10000, port: { willpower: +1 } }
strategies:
  reckless: { port: push }
rules:
  limits: { corruption: 10000, insanity: 10000 }
  port:
    onMiss: [{ corruption: 1d1000 }, { insanity: 1d1000 }, { damage: 1d1000 }]
`;
  const { read, check } = project({ "scenarios/a.yaml": vast });
  expect(read("scenarios/a.baseline.json")).toContain('"sampled": {"seed": 1, "trials": 1000}');
  const again = check(["--set", "seed=5", "--workers", "1"]);
  expect(again).toMatchObject({ status: 0, stdout: expect.stringContaining("1 cell sampled") });
});

test("--update does not hide a failed expectation, which is annotated on its own line", () => {
  const { edit, check } = project();
  edit("scenarios/a.yaml", "target: 10", "target: 14");
  const { status, stdout, stderr } = check(["--update", "--json"], { GITHUB_ACTIONS: "true" });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([{ status: "failed", expectations: [{ line: 10, holds: false }] }]);
  expect(stderr).toMatch(/^::error file=.*,line=10,/m);
});

test("deleting a line from a rules file that extends nothing fails, by name", () => {
  const rules = psyker(["rules"]).stdout;
  const { edit, check } = project({
    "scenarios/mine.rules.yaml": rules,
    "scenarios/a.yaml": SCENARIO.replace("rules:", "rules:\n  extends: mine.rules.yaml"),
  });
  edit("scenarios/mine.rules.yaml", /^ +gamma: 8\n|gamma: 8, /m, "");
  const { status, stdout } = check();
  expect(status).toBe(1);
  expect(stdout).toContain("rules.wild.grades.gamma: 8 -> (none)");
});

test("nothing passes by accident", () => {
  const { cwd, path, edit, check } = project();
  const says = (status, text) => ({ status, [status === 1 ? "stdout" : "stderr"]: expect.stringContaining(text) });
  expect(check(["--sweep", "rules.port.target=9,10"])).toMatchObject(says(1, "Vanished"));

  cpSync(path("scenarios/a.yaml"), path("b.yaml"));
  expect(psyker(["check", "b.yaml"], { cwd })).toMatchObject(says(1, "no baseline"));
  expect(existsSync(path("b.baseline.json"))).toBe(false);
  expect(psyker(["check", "b.yaml", "--no-baseline"], { cwd }).status).toBe(0);
  edit("b.yaml", /expect:.*/s, "");
  expect(psyker(["check", "b.yaml", "--no-baseline"], { cwd })).toMatchObject(says(2, "Nothing to check"));

  edit("scenarios/a.baseline.json", "{", "<<<<<<< HEAD\n{");
  expect(check()).toMatchObject(says(2, "corrupt"));
  expect(check(["--update"]).status).toBe(0);

  cpSync(path("scenarios/a.yaml"), path("scenarios/a.yml"));
  expect(check()).toMatchObject(says(2, "a.baseline.json"));
  rmSync(path("scenarios/a.yml"));

  rmSync(path("scenarios/a.yaml"));
  expect(check(["--update"])).toMatchObject(says(1, "scenario is gone"));
  expect(psyker(["check", "scenarios/a.yaml"], { cwd })).toMatchObject(says(1, "scenario is gone"));
  rmSync(path("scenarios/a.baseline.json"));
  expect(check().status).toBe(2);
});

test("--against reports what a branch does, and fails nothing", () => {
  const { path, read, edit, check } = project({ "scenarios/dropped.yaml": SCENARIO });
  cpSync(path("scenarios"), path("base/scenarios"), { recursive: true });
  rmSync(path("scenarios/dropped.yaml"));
  writeFileSync(path("scenarios/new.yaml"), SCENARIO);
  edit("scenarios/a.yaml", "target: 10", "target: 9");
  const before = read("base/scenarios/a.baseline.json");

  for (const checkout of ["base", path("base/scenarios")]) {
    const { status, stdout } = check(["--against", checkout, "--markdown", "m.md"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/target: 10 -> 9.*new\.yaml: no baseline.*dropped\.baseline\.json: .*gone/s);
    expect(read("m.md")).toContain("target: 10 -> 9");
  }
  expect(read("base/scenarios/a.baseline.json")).toBe(before);
  expect(check(["--against", "nowhere"]).status).toBe(2);
  expect(check(["--against", "base", "--update"]).status).toBe(2);
});

test("a forbidden cell is listed as not checked", () => {
  const cwd = scratch({
    "a.yaml": `campaign: { sessions: 1 }
builds: { seer: { psyRating: 3, port: {}, wild: { grade: epsilon, stats: { willpower: 30 } } } }
strategies: { bold: { port: push, wild: { dice: 5 } }, careful: { port: fettered, wild: { dice: 1 } } }
expect: [{ metric: death, strategy: careful, below: { strategy: bold } }]`,
  });
  const { stdout, stderr } = psyker(["check", "a.yaml", "--no-baseline", "--json"], { cwd });
  expect(stderr).toMatch(/wild \/ seer \/ bold is forbidden, so not checked: .*at most 4 dice/);
  expect(JSON.parse(stdout)[0].forbidden).toMatchObject([{ variant: "wild", strategy: "bold" }]);
});
