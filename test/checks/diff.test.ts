import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffScenarios } from "../../src/analysis/diff.ts";
import { solve } from "../../src/engines/exact/solve.ts";
import { diffText } from "../../src/report/changes/diff.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { exact, sampling, TINY, tiny } from "./support.ts";

const row = (changes, strategy, metric) =>
  changes.find((change) => (change.cell ?? change).strategy === strategy && change.metric === metric);

test("an exact diff gives the inputs, then the changes by size", async () => {
  const diff = await diffScenarios(exact, tiny(), tiny({}, ["rules.port.target=11"]));
  expect(diff.inputs).toEqual([{ path: ["rules", "port", "target"], before: 10, after: 11 }]);
  expect(row(diff.changes, "reckless", "tier.miss").change.value).toBeCloseTo(0.08, 12);
  expect(row(diff.changes, "reckless", "phenomenon").change.value).toBe(0);

  const shares = diff.changes.filter(({ metric }) => /^(death|delivery|tier)/.test(metric));
  const sizes = shares.map(({ change }) => Number(Math.abs(change.value).toFixed(12)));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(diffText(diff, false)).toMatch(/target: 10 -> 11.*delivery.*tier\.miss +28% +36% +\+8 pts.*exact/s);
});

test("a diff says when nothing changed, and which cells have no counterpart", async () => {
  expect(diffText(await diffScenarios(exact, tiny(), tiny({ title: "x", seed: 4 })), false)).toBe(
    "No input changed.\n\nNo metric changed. All values are exact.",
  );
  const other = tiny({ strategies: { bold: { port: "push" } } });
  expect(diffText(await diffScenarios(exact, tiny(), other), false)).toMatch(
    /only after:\s+port \/ acolyte \/ bold.*no cell in common/s,
  );
});

test("a session that one side lacks is not compared", async () => {
  const { changes } = await diffScenarios(exact, tiny(), tiny({}, ["campaign.sessions=3"]));
  expect(row(changes, "reckless", "survival.2").change.value).toBe(0);
  expect(row(changes, "reckless", "survival.3")).toBeUndefined();
});

test("a sampled change has an interval that holds the exact one", async () => {
  const sides = [tiny(), tiny({}, ["rules.port.target=12"])];
  const [sampled, solved] = [await diffScenarios(sampling(), ...sides), await diffScenarios(exact, ...sides)];
  for (const { cell, metric, change } of solved.changes) {
    const { low, high } = row(sampled.changes, cell.strategy, metric).change;
    expect(low - 1e-12 <= change.value && change.value <= high + 1e-12, metric).toBe(true);
  }
  expect(row(sampled.changes, "reckless", "delivery")).toMatchObject({ method: "sampled", withinNoise: false });
});

test("a difference made by the seed alone is within noise", async () => {
  const diff = await diffScenarios(sampling(), tiny(), tiny({ seed: 2 }));
  expect(row(diff.changes, "reckless", "death").change.value).not.toBe(0);
  expect(diffText(diff, false)).toMatch(/death .*, within noise.*Every difference is within noise/s);
});

test("the command compares each point of a sweep, and writes a CSV and a chart", () => {
  const cwd = scratch({ "a.json": JSON.stringify(TINY) });
  const args = ["diff", "a.json", "--set", "rules.port.target=11", "--sweep", "builds.*.port.willpower=0,2"];
  const { status, stdout } = psyker([...args, "--json", "--out", "out"], { cwd });
  expect(status).toBe(0);

  const atTwo = JSON.parse(stdout).changes.filter(({ point }) => point["builds.*.port.willpower"] === 2);
  const plain = (...set) => solve(tiny({}, ["builds.*.port.willpower=2", ...set]).cells[1].setup).metrics.met.value;
  expect(row(atTwo, "reckless", "met")).toMatchObject({ before: plain(), after: plain("rules.port.target=11") });
  const csv = readFileSync(join(cwd, "out", "diff.csv"), "utf8");
  expect(csv).toMatch(
    /^variant,build,strategy,builds\.\*\.port\.willpower,metric,before,after,change,low,high,method,/,
  );
  expect(csv).toContain("port,acolyte,reckless,2,tier.miss,0.21,0.28,0.07,0.07,0.07,exact,false");
  expect(readFileSync(join(cwd, "out", "diff.svg"), "utf8")).toContain("<svg");
});

test("the command compares a sweep with the scenario as it is, and refuses to compare nothing", () => {
  const cwd = scratch({ "a.json": JSON.stringify(TINY) });
  const { stdout } = psyker(["diff", "a.json", "--sweep", "rules.port.target=10,11", "--all"], { cwd });
  expect(stdout).toMatch(/reckless \(rules\.port\.target=11\) +tier\.miss +28% +36%/);
  expect(stdout).not.toContain("target=10");
  expect(psyker(["diff", "a.json"], { cwd }).status).toBe(2);
});
