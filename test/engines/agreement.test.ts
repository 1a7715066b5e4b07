import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/common/collections.ts";
import { solve } from "../../src/engines/exact/solve.ts";
import { disagreements } from "../../src/metrics/compare.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { dieByDie, needByNeed, throughTables } from "../support/engines.ts";
import { randomScenario } from "../support/random-scenarios.ts";

const SMALL = { sessions: [1, 4], scenes: 3, lines: [0, 3], limit: [6, 24], depth: 2 };

function expectSound({ metrics, distributions }) {
  const total = (prefix) =>
    sum(Object.keys(metrics).flatMap((name) => (name.startsWith(prefix) ? metrics[name].value : [])));
  const survival = Object.keys(metrics).flatMap((name) => (name.startsWith("survival.") ? metrics[name].value : []));
  expect(survival).toEqual(survival.toSorted((a, b) => b - a));
  expect(survival.at(-1) + metrics.death.value).toBeCloseTo(1, 10);
  expect(total("death.")).toBeCloseTo(metrics.death.value, 10);
  expect(total("tier.")).toBeCloseTo(metrics.rolls.value > 0 ? 1 : 0, 10);
  expect(sum(distributions.corruption)).toBeCloseTo(1, 10);
  expect(sum(distributions.insanity)).toBeCloseTo(1, 10);
  for (const { value, low, high } of Object.values(metrics)) expect(low <= value && value <= high).toBe(true);
}

function expectAgreement(data, sizedFor) {
  for (const { setup } of buildScenario(data).cells) {
    const exact = solve(setup);
    const samples = [throughTables(setup, 400, sizedFor), needByNeed(setup, 50), dieByDie(setup, 25)];
    for (const result of [exact, ...samples]) expectSound(result);
    const found = disagreements(samples.map((sampled) => ({ sampled, exact })));
    expect(found.map(({ pair, ...rest }) => rest)).toEqual([]);
    exact.lines.forEach((fired, line) => {
      expect(Math.abs(samples[0].lines[line] - fired)).toBeLessThan(0.01 + 0.25 * Math.sqrt(fired));
    });
  }
}

test("the three engines agree on random scenarios", async () => {
  const tableSizes = fc.constantFrom(100, 100_000, 10_000_000);
  await fc.assert(fc.property(randomScenario(SMALL), tableSizes, expectAgreement), {
    seed: 40_000,
    numRuns: 50,
    endOnFailure: true,
  });
});

test("the tables agree with exact solving on many short sessions, and on hold that never lapses", async () => {
  const scenarios = randomScenario({ sessions: [20, 45], scenes: 1, lines: [1, 5], limit: [8, 16], depth: 0 });
  const agrees = (data, holdLapses) => {
    for (const { setup } of buildScenario(data, { overrides: { set: [`rules.port.holdLapses=${holdLapses}`] } })
      .cells) {
      const found = disagreements([{ sampled: throughTables(setup, 5000, 1_000_000), exact: solve(setup) }]);
      expect(found.map(({ pair, ...rest }) => rest)).toEqual([]);
    }
  };
  await fc.assert(fc.property(scenarios, fc.constantFrom("never", "scene"), agrees), {
    seed: 41_000,
    numRuns: 15,
    endOnFailure: true,
  });
});

const builds = { psyker: { psyRating: 3, fate: 1, port: { willpower: 1 } } };
const onEveryRoll = (effects) => ({ strengths: { unfettered: { onRoll: effects, phenomenon: "never" } } });

test.each([
  [
    "points too large for a gauge",
    {
      campaign: { sessions: 4 },
      rules: { limits: { corruption: 2000 }, port: onEveryRoll([{ corruption: "1d4*60", chance: 0.5 }]) },
    },
  ],
  [
    "damage that outgrows its gauge and then heals",
    {
      builds: { psyker: { ...builds.psyker, wounds: 140 } },
      campaign: { sessions: 3 },
      rules: { port: onEveryRoll([{ damage: "1d10*4" }]) },
    },
  ],
  [
    "more sessions than a gauge counts",
    { campaign: { sessions: 70, scenes: 1, needs: ["minor"] }, strategies: { plan: { port: "push" } } },
  ],
  [
    "more outcomes than a table has room for",
    { campaign: { sessions: 1 }, rules: { port: onEveryRoll([{ corruption: "1d30" }, { insanity: "1d30" }]) } },
  ],
  [
    "hold that is counted but never spent",
    {
      campaign: { sessions: 3, rest: "never" },
      strategies: {
        plan: {
          port: [
            { if: "minorHold >= 3", strength: "fettered", spendHold: false },
            { strength: "push", spendHold: false },
          ],
        },
      },
    },
  ],
  [
    "exhaustion that outgrows the dice",
    {
      campaign: { sessions: 3, rest: "never" },
      rules: { port: { partial: { at: 7 }, ...onEveryRoll([{ exhaustion: 2, chance: 0.5 }]) } },
    },
  ],
  ["a limit one point away", { builds: { psyker: { ...builds.psyker, corruption: 99 } }, campaign: { sessions: 3 } }],
])("the three engines agree with %s", (_, changes) => {
  expectAgreement({ builds, strategies: { plan: { port: "unfettered" } }, ...changes }, 1_000_000);
});

test.each([20, 32, 41, 64])("a steady risk is sampled rightly up to the last of %i short sessions", (sessions) => {
  const [{ setup }] = buildScenario({
    builds: { psyker: { psyRating: 3, port: { willpower: 1 } } },
    strategies: { plan: { port: [{ if: "session == 2", skip: true }, "unfettered"] } },
    campaign: { sessions, scenes: 1, needs: ["minor"] },
    rules: { port: { holdLapses: "scene", ...onEveryRoll([{ lost: "warp", chance: 0.02 }]) } },
  }).cells;
  const exact = solve(setup);
  const pairs = [100, 100_000].map((sizedFor) => ({ sampled: throughTables(setup, 5000, sizedFor), exact }));
  expect(disagreements(pairs).map(({ pair, ...rest }) => rest)).toEqual([]);
});

test("hold that piles up unspent for a long campaign still fits both fast engines", () => {
  const strategies = { plan: { port: { strength: "unfettered", spendHold: false } } };
  const rules = { port: { holdLapses: "never", ...onEveryRoll([]) } };
  const [{ setup }] = buildScenario({ builds, strategies, rules, campaign: { sessions: 1000 } }).cells;
  expect(disagreements([{ sampled: throughTables(setup, 20, 1000), exact: solve(setup) }])).toEqual([]);
});
