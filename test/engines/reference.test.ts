import { afterAll, describe, expect, test } from "vitest";
import { disagreements } from "../../src/metrics/compare.ts";
import { threadRunner } from "../../src/node/workers.ts";
import { sampleCells, solveCells } from "../../src/runner/cells.ts";
import { dieByDie } from "../support/engines.ts";
import { references } from "../support/reference.ts";

/** The chance that a correct engine fails one of these tests, were its seed drawn afresh. */
const FALSE_ALARM = 1e-6;

const work = { runner: threadRunner(2) };
afterAll(() => work.runner.close());

const named = (found) => found.map(({ pair, ...rest }) => ({ cell: pair.sampled.cell.build, ...rest }));

describe.each(references)("$name", ({ scenario, cellNames, expected }) => {
  test("has the expected cells", () => {
    const names = scenario.cells.map(({ variant, build, strategy }) => `${variant} ${build} ${strategy}`);
    expect(names.sort()).toEqual(cellNames.sort());
  });

  test("is solved to 1e-9, dropping under 1e-12", async () => {
    for (const { cell, metrics, dropped } of await solveCells(work, scenario.cells)) {
      const answers = expected(cell).metrics;
      for (const metric of new Set([...Object.keys(metrics), ...Object.keys(answers)])) {
        const error = Math.abs((metrics[metric]?.value ?? 0) - (answers[metric]?.value ?? 0));
        expect(error, `${cell.variant} ${cell.build} ${cell.strategy} ${metric}`).toBeLessThan(1e-9);
      }
      expect(dropped).toBeLessThan(1e-12);
    }
  });

  test("is sampled to within chance", async () => {
    const cells = scenario.cells.map((cell) => ({ ...cell, trials: 400_000 }));
    const results = await sampleCells(work, cells, { keepSamples: true });
    const pairs = results.map((sampled) => ({ sampled, exact: expected(sampled.cell) }));
    expect(named(disagreements(pairs, FALSE_ALARM))).toEqual([]);
  });

  test("is played die by die to within chance", () => {
    const pairs = scenario.cells.map((cell) => ({ sampled: dieByDie(cell.setup, 20), exact: expected(cell) }));
    expect(named(disagreements(pairs, FALSE_ALARM))).toEqual([]);
  });
});

describe("95% intervals", () => {
  async function coverage(trials: number, seeds: number[]) {
    const kinds = { all: { covered: 0, total: 0 }, common: { covered: 0, total: 0 } };
    for (const { scenario, expected } of references) {
      const cells = scenario.cells.flatMap((cell) => seeds.map((seed) => ({ ...cell, trials, seed })));
      for (const { cell, metrics } of await sampleCells(work, cells)) {
        for (const [metric, { value }] of Object.entries(expected(cell).metrics)) {
          if (value === 0 || !metrics[metric]) continue;
          // Whole numbers and rare events are covered more often than promised, so they are judged apart.
          const common = !Number.isInteger(value) && Math.min(value, Math.abs(1 - value)) * trials > 100;
          for (const kind of common ? [kinds.all, kinds.common] : [kinds.all]) {
            kind.total++;
            kind.covered += Number(metrics[metric].low - 1e-9 <= value && value <= metrics[metric].high + 1e-9);
          }
        }
      }
    }
    return { all: kinds.all.covered / kinds.all.total, common: kinds.common.covered / kinds.common.total };
  }

  test("cover about 95% of the expected values", async () => {
    const { common } = await coverage(20_000, [1, 2, 3, 4]);
    expect(common).toBeGreaterThan(0.935);
    expect(common).toBeLessThan(0.965);
  });

  test("still cover at the fewest trials allowed", async () => {
    const { all } = await coverage(100, [1, 2, 3, 4]);
    expect(all).toBeGreaterThan(0.95);
    expect(all).toBeLessThan(0.995);
  });
});

test("a sampler that is 1% off is caught", async () => {
  const { scenario, expected } = references.find(({ name }) => name === "core");
  const cell = scenario.cells.find(({ variant, strategy }) => variant === "port" && strategy === "reckless");
  const [sampled] = await sampleCells(work, [{ ...cell, trials: 1_000_000 }], { keepSamples: true });
  const exact = expected(cell);
  exact.metrics.death.value *= 1.01;
  expect(disagreements([{ sampled, exact }]).map(({ metric }) => metric)).toEqual(["death"]);
});
