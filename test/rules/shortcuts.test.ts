import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/dice/random.ts";
import { DieByDie } from "../../src/engines/replay/campaign.ts";
import { withoutSettledTests } from "../../src/rules/settled-tests.ts";
import { spareDropper } from "../../src/rules/spare.ts";
import { startingState } from "../../src/rules/state.ts";
import { chooseLine, thresholdsOf } from "../../src/rules/strategy.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { randomScenario } from "../support/random-scenarios.ts";

const setupWith = (port, more = {}) =>
  buildScenario({
    builds: { psyker: { psyRating: 2, port: { willpower: 1 } } },
    strategies: { plan: { port } },
    ...more,
  }).cells[0].setup;

test("a strategy without its settled tests picks the same lines", async () => {
  const scenarios = randomScenario({ sessions: [1, 5], scenes: 3, lines: [2, 8], limit: [6, 24], depth: 1 }, 2, 2);
  const picksAlike = (data) => {
    for (const { setup } of buildScenario(data).cells) {
      const shorter = withoutSettledTests(setup);
      const [picked, expected] = [[], []];
      const engine = new DieByDie(setup, new Random("lines"), {
        needArose(moment, _index, state, line) {
          picked.push(chooseLine(shorter, state, moment));
          expected.push(line);
        },
      });
      for (let campaign = 0; campaign < 20; campaign++) engine.playCampaign();
      expect(picked).toEqual(expected);
    }
  };
  await fc.assert(fc.property(scenarios, picksAlike), { seed: 7, numRuns: 60, endOnFailure: true });
});

test("thresholds that can make no difference are left out", () => {
  const setup = setupWith([
    { if: "corruption > 5 and scene > 3", strength: "push" },
    { if: "corruption > 10", strength: "push" },
    { if: "corruption > 20 or fate == 0", strength: "fettered" },
    { if: "corruption > 30", strength: "push" },
    "unfettered",
  ]);
  expect(thresholdsOf(withoutSettledTests(setup), "corruption")).toEqual([11]);
});

test.each([
  // Two tens and +1 Willpower make 21, which still reaches 10 at 11 exhaustion.
  ["the target", "push", {}, 12],
  ["a partial success", "push", { partial: { at: 7 } }, 15],
  ["the kindest strength", "push", { strengths: { fettered: { modifier: 2 } } }, 14],
  ["the strategy's count", [{ if: "exhaustion > 30", skip: true }, "push"], {}, 31],
])("exhaustion is followed as far as %s needs", (_, strategy, port, most) => {
  const setup = setupWith(strategy, { rules: { port } });
  const state = { ...startingState(setup), exhaustion: 50 };
  spareDropper(setup)(state);
  expect(state.exhaustion).toBe(most);
});
