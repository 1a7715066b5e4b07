import { expect, test } from "vitest";
import { BudgetError } from "../../src/common/errors.ts";
import { Rollbook } from "../../src/engines/enumerate/rollbook.ts";
import { CompiledCell, MOST_RUNS } from "../../src/engines/sampled/compiled-cell.ts";
import { sample } from "../../src/engines/sampled/sample.ts";
import { Counters } from "../../src/metrics/counters.ts";
import { planNeed } from "../../src/rules/need.ts";
import { stagesOf } from "../../src/rules/setup.ts";
import { startingState } from "../../src/rules/state.ts";
import { evaluateCells, sampleCells, solveCells } from "../../src/runner/cells.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { throughTables } from "../support/engines.ts";

const work = { runner: inlineRunner() };

const cellsWith = (onRoll, campaign) =>
  buildScenario({
    trials: 2000,
    campaign,
    builds: { psyker: { psyRating: 2, wounds: 9000, soak: 0, port: { willpower: 1 } } },
    strategies: { plan: { port: "fettered" } },
    rules: { limits: { corruption: 10_000, insanity: 10_000 }, port: { strengths: { fettered: { onRoll } } } },
  }).cells;

const multiplying = cellsWith([{ corruption: "1d1000" }, { insanity: "1d1000" }, { damage: "1d1000" }], {
  sessions: 2,
  scenes: 1,
  needs: ["minor"],
});

test("a cell too intricate to compile is sampled die by die", async () => {
  const [{ setup }] = multiplying;
  expect(() => new CompiledCell(setup, new Counters(setup), 2000)).toThrow(BudgetError);
  const [{ metrics }] = await sampleCells(work, multiplying);
  // Two rolls of 1d1000 have a mean of 1001, and 2,000 campaigns put its standard error at 9.1.
  for (const track of ["corruption", "insanity", "damage"])
    expect(Math.abs(metrics[track].value - 1001)).toBeLessThan(45);
});

test("exact solving refuses it and points to sampling, which takes over where it may", async () => {
  await expect(solveCells(work, multiplying)).rejects.toThrow(
    /port \/ psyker \/ plan .*memory budget.*--method sampled/,
  );
  const [result] = await evaluateCells(work, multiplying);
  expect(result).toMatchObject({ method: "sampled", sampledBecause: expect.stringContaining("memory budget") });
});

test("what only the ally suffers does not multiply the outcomes", async () => {
  const onAllies = ["corruption", "insanity", "damage"].map((track) => ({ [track]: "1d1000", who: "allies" }));
  const [{ metrics }] = await solveCells(work, cellsWith(onAllies, { sessions: 2, scenes: 1, needs: ["minor"] }));
  expect(metrics["ally.insanity"].value).toBeCloseTo(1001, 9);
});

test("a batch gives the same counts whatever its thread played before", () => {
  const [{ setup }, other] = buildScenario({
    builds: {
      psyker: { psyRating: 4, fate: 1, port: { willpower: 0 }, wild: { grade: "delta", stats: { willpower: 40 } } },
    },
    strategies: { plan: { port: [{ if: "corruption > 5", strength: "fettered" }, "push"], wild: { dice: 2 } } },
  }).cells;
  const play = (played, firstBatch, endBatch) =>
    sample({ setup: played, stream: "s", trials: 64_000, firstBatch, endBatch });
  const afterOthers = play(setup, 0, 64).batches[63];
  play(other.setup, 0, 1);
  expect(play(setup, 63, 64).batches[0]).toEqual(afterOthers);
});

test("a cell with too many states to compile is still sampled rightly", async () => {
  // Hold is banked only above the amounts that the strategy counts.
  const hoard = [
    { if: "session < 300 and minorHold < 900 and majorHold < 900", strength: "push", spendHold: false },
    "skip",
  ];
  const cells = buildScenario({
    trials: 400,
    campaign: { sessions: 400, scenes: 1, needs: ["minor", "major"] },
    builds: { psyker: { psyRating: 6, port: { willpower: 0 } } },
    strategies: { plan: { port: hoard } },
    rules: { port: { holdLapses: "never", strengths: { push: { phenomenon: "never" } } } },
  }).cells;
  const [{ setup }] = cells;
  expect(() => throughTables(setup, 400, 400)).toThrow(BudgetError);
  const [{ metrics }] = await sampleCells(work, cells);
  expect(metrics.rolls.value).toBe(598);
  // 2d10 reaches 10 in 64 of 100 throws, and 239,200 rolls put the standard error at 0.001.
  expect(Math.abs(metrics["tier.miss"].value - 0.36)).toBeLessThan(0.005);
});

test("whether rolls fit the budget does not depend on the order in which they are met", () => {
  const twice = (effect) => ({ phenomenon: "never", onRoll: [effect, effect] });
  const [{ setup }] = buildScenario({
    builds: { psyker: { psyRating: 4, port: { willpower: 0 } } },
    strategies: { plan: { port: [{ if: "scene == 1", strength: "push" }, "fettered"] } },
    rules: { port: { strengths: { push: twice({ corruption: "1d300" }), fettered: twice({ insanity: "1d150" }) } } },
  }).cells;
  const [stage] = stagesOf(setup);
  const plans = setup.strategy.map(({ action }) => planNeed(stage, startingState(setup), { need: "minor" }, action));
  for (const order of [plans, plans.toReversed()]) {
    const rollbook = new Rollbook(new Counters(setup), MOST_RUNS);
    expect(() => order.map((plan) => rollbook.oddsOf(stage, plan))).not.toThrow();
  }
});
