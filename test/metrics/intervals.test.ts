import { beta } from "jstat";
import { describe, expect, test } from "vitest";
import { difference } from "../../src/metrics/compare.ts";
import { binomialBounds, critical, totalBounds } from "../../src/metrics/intervals.ts";
import { sampleCells, solveCells } from "../../src/runner/cells.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { withPrecision } from "../../src/runner/precision.ts";
import { buildScenario } from "../../src/scenario/load.ts";

const work = { runner: inlineRunner() };
const scenario = buildScenario({
  campaign: { sessions: 2 },
  builds: { acolyte: { psyRating: 2, port: { willpower: 1 } } },
  strategies: { careful: { port: "fettered" }, steady: { port: "unfettered" }, reckless: { port: "push" } },
});
const [careful, steady, reckless] = scenario.cells;

test("critical values match the printed tables, far into the tail", () => {
  expect(critical(0.05)).toBeCloseTo(1.959964, 5);
  expect(critical(0.05, 60)).toBeCloseTo(2.000298, 5);
  expect(critical(1e-9)).toBeCloseTo(6.10941, 4);
  expect(critical(1e-13)).toBeCloseTo(7.44, 1);
  expect(critical(1e-13, 63)).toBeGreaterThan(critical(1e-12, 63));
});

test.each([
  [0, 100],
  [3, 100],
  [50, 100],
  [97, 100],
  [12, 20_000],
  [700, 2000],
])("%i of %i has the Clopper–Pearson bounds, to 1% of their width", (count, trials) => {
  const exact = [count && beta.inv(0.025, count, trials - count + 1), beta.inv(0.975, count + 1, trials - count)];
  binomialBounds(count, trials, 0.05).forEach((bound, side) => {
    expect(Math.abs(bound - exact[side])).toBeLessThan(0.01 * (exact[1] - exact[0]));
  });
});

test("bounds hold up at the most trials and the highest confidence", () => {
  expect(binomialBounds(0, 1e11, 0.05)[1] * 1e11).toBeCloseTo(3.69, 1);
  expect(binomialBounds(5e10, 1e11, 0.05)[1] - 0.5).toBeCloseTo(0.98 / Math.sqrt(1e11), 9);
  for (const count of [0, 1, 50, 100]) {
    const [low, high] = binomialBounds(count, 100, 1e-13);
    expect(0 <= low && low <= count / 100 && count / 100 <= high && high <= 1).toBe(true);
  }
});

test("an amount never seen is bounded by its largest size", () => {
  expect(totalBounds(0, 0, 10, 0.05)).toEqual([0, expect.closeTo(36.9, 0)]);
});

test("with few deaths, the means allow for the campaigns that deaths would cut short", async () => {
  const [{ metrics }] = await sampleCells(work, [{ ...steady, trials: 1000 }]);
  expect(metrics.death.value).toBe(0);
  expect(metrics.rolls.value).toBe(12);
  expect(metrics.rolls.low).toBeLessThanOrEqual(12 * (1 - metrics.death.high));
});

test("a percentile that the sample cannot bound is bounded by the limit", async () => {
  const [{ metrics }] = await sampleCells(work, [{ ...reckless, trials: 100 }]);
  expect(metrics["corruption.p99"].high).toBe(100);
  expect(metrics["corruption.p50"].high).toBe(0);
});

describe("differences", () => {
  const easier = scenario.with({ set: ["rules.port.target=9"] }).cells[2];

  test("are exact between exact results", async () => {
    const [before, after] = await solveCells(work, [reckless, easier]);
    const { value, low, high } = difference(before, after)["tier.miss"];
    expect([value, low, high]).toEqual(new Array(3).fill(expect.closeTo(-0.07, 12)));
  });

  test("cover the true difference about as often as promised", async () => {
    const truth = difference(...(await solveCells(work, [reckless, easier])));
    let [covered, total] = [0, 0];
    for (let seed = 0; seed < 40; seed++) {
      const cells = [reckless, easier].map((cell) => ({ ...cell, trials: 4000, seed }));
      const sampled = difference(...(await sampleCells(work, cells, { keepSamples: true })));
      for (const metric of ["death", "met", "corruption", "insanity", "damage", "tier.miss", "phenomenon"]) {
        total++;
        covered += Number(sampled[metric].low <= truth[metric].value && truth[metric].value <= sampled[metric].high);
      }
    }
    expect(covered / total).toBeGreaterThan(0.91);
    expect(covered / total).toBeLessThan(1);
  });
});

test("a precision is met by every cell, with few trials where death is rare", async () => {
  const results = await sampleCells(work, await withPrecision(work, [careful, steady, reckless], 0.003));
  for (const { metrics } of results) {
    expect(metrics.death.high - metrics.death.value).toBeLessThanOrEqual(0.003);
    expect(metrics.death.value - metrics.death.low).toBeLessThanOrEqual(0.003);
  }
  expect(results[0].trials).toBeLessThan(results[2].trials / 10);
  expect(results[2].metrics.death.high - results[2].metrics.death.value).toBeGreaterThan(0.0025);
});
