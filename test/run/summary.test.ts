import { join } from "node:path";
import { expect, test } from "vitest";
import { runScenario } from "../../src/report/run/run.ts";
import { runSummary } from "../../src/report/terminal/run.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { parseScenario } from "../../src/scenario/load.ts";
import { scratch } from "../support/psyker.ts";
import { DUEL, rowsOf, run } from "./support.ts";

const ODD = `trials: 1000
campaign: { sessions: 2, scenes: 1 }
builds:
  novice: { psyRating: 1, port: { willpower: 1 }, wild: { grade: zeta, stats: { willpower: 30 } } }
strategies:
  careful: { port: fettered, wild: { dice: 3 } }
  picky:
    port:
      - { if: need == major, skip: true }
      - { if: need == major and session > 1, strength: push }
      - unfettered
`;

const widest = (text) => Math.max(...text.split("\n").map((line) => line.length));

test("the summary has a row per cell, then the rulings, the floor and the folder", () => {
  const cwd = scratch({ "duel.yaml": DUEL });
  const { stdout, stderr } = run(cwd, "duel.yaml --format csv --method exact --set rules.healing=never");
  expect(stdout).toMatch(/^A duel\n4 cells, solved exactly\n/);
  expect(stdout).toMatch(/Success +Phenomena +Corruption +Death +Fate +Rolls +Needs met/);
  expect(stdout).toMatch(/^port +adept +bold +72% +10% +[\d.]+ +[\d.]+% +1 +[\d.]+ +[\d.]+%$/m);
  expect(stdout).toMatch(/Rulings in force: port\.doublesOnMiss=true.*healing=never \(house rule\).*floor/s);
  expect(stdout).toContain(join("reports", "duel"));
  expect(stderr).toBe("");
});

test("forbidden and never-rolling cells have their reasons, and a dead line a located warning", () => {
  const cwd = scratch({ "odd.yaml": ODD });
  const { stdout, stderr } = run(cwd, "odd.yaml --format csv");
  expect(stdout).toMatch(/Never rolls:\n {2}port \/ novice \/ careful: .*does not offer fettered/);
  expect(stdout).toMatch(/Forbidden.*\n {2}wild \/ novice \/ careful: .*at most 2 dice/);
  expect(stdout).toMatch(/ 1 +2 +need == major\n +2 +never .*\n +3 +4 +otherwise/);
  expect(stderr).toMatch(/^odd\.yaml:10:\d+: warning: line 2 .*"picky" never fired.*\n$/);

  const idle = rowsOf(cwd, "reports", "odd", "results.csv").filter(({ strategy }) => strategy === "careful");
  const metrics = idle.map(({ metric }) => metric);
  expect(metrics).toEqual(expect.arrayContaining(["death", "met", "rolls", "delivery", "corruption"]));
  expect(metrics.filter((metric) => /^(tier|phenomenon)/.test(metric))).toEqual([]);
  expect(rowsOf(cwd, "reports", "odd", "lines.csv").map(({ taken }) => taken)).toEqual(["6", "2", "0", "4"]);
});

test("--json prints the same facts and nothing else", () => {
  const cwd = scratch({ "odd.yaml": ODD });
  const [report] = JSON.parse(run(cwd, "odd.yaml --format csv --json").stdout);
  expect(report).toMatchObject({
    scenario: "odd",
    trials: 1000,
    forbidden: [{ variant: "wild", reason: expect.stringContaining("at most 2") }],
    warnings: [expect.stringContaining("never fired")],
    cells: [{ neverRolls: expect.any(String) }, { strategy: "picky", lines: [2, 0, 4] }],
  });
  const { value, low, high } = rowsOf(cwd, "reports", "odd", "results.csv").findLast(({ metric }) => metric === "met");
  expect(report.cells[1].metrics.met).toEqual({ value: +value, low: +low, high: +high });
});

test("--json gives the probability that exact solving dropped", () => {
  const [{ cells }] = JSON.parse(run(scratch(), "push-vs-fettered --method exact --format csv --json").stdout);
  const most = Math.max(...cells.map(({ dropped }) => dropped));
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan(1e-12);
});

test("a sweep stays within 100 columns, and a large one shows only its ends", () => {
  const cwd = scratch({ "duel.yaml": DUEL });
  const { stdout } = run(
    cwd,
    "duel.yaml --format csv --trials 100 --sweep rules.port.target=5..14 --sweep builds.adept.soak=0..2",
  );
  expect(stdout).toMatch(/120 cells.*10 safest.*95% interval.*10 deadliest/s);
  expect(widest(stdout)).toBeLessThanOrEqual(100);
  expect(stdout.split("\n").length).toBeLessThan(70);
});

test("a long reason is wrapped", () => {
  const cwd = scratch({ "odd.yaml": ODD });
  const { stdout } = run(cwd, "odd.yaml --format csv --sweep builds.novice.wild.stats.willpower=30..31");
  expect(stdout).toMatch(/willpower=31\): grade zeta.*\n {4}not 3/);
  expect(widest(stdout)).toBeLessThanOrEqual(100);
});

test("both names the metric on which an engine is wrong", async () => {
  const honest = inlineRunner();
  const runner = {
    ...honest,
    async run(name, input, options) {
      const output = await honest.run(name, input, options);
      if (name === "solve" && input.variant === "wild") output.metrics.met.value += 1;
      return output;
    },
  };
  const played = await runScenario(
    { runner },
    { scenario: parseScenario(DUEL, { file: "duel.yaml" }), method: "both" },
  );
  expect(played.disagreements.map(({ metric }) => metric)).toEqual(["met", "met"]);
  expect(runSummary(played)).toMatch(/more than chance allows.*\n {2}wild \/ adept \/ careful: met is/);
});
