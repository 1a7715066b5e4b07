import { expect, test } from "vitest";
import { solve } from "../../src/engines/exact/solve.ts";
import { sample } from "../../src/engines/sampled/sample.ts";
import { disagreements } from "../../src/metrics/compare.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { throughTables } from "../support/engines.ts";

const save = { strength: "unfettered", spendHold: false };

/** Every success brings hold: of both kinds, unless the tier is given. */
function hoarder(port, { sessions = 12, onRoll = [], tier = {}, ...rules } = {}) {
  const rewards = { minor: { minorHold: 2 }, major: { majorHold: 1 }, ...tier };
  return buildScenario({
    campaign: { sessions, scenes: 1, needs: ["minor", { need: "major", chance: 0.5 }, "minor"] },
    builds: { psyker: { psyRating: 4, port: { willpower: 0 } } },
    strategies: { plan: { port } },
    rules: {
      ...rules,
      port: {
        holdLapses: "never",
        tiers: { major: rewards },
        strengths: { unfettered: { phenomenon: "never", onRoll } },
      },
    },
  }).cells[0].setup;
}

const HOARDERS = {
  "saved and then spent to nothing": hoarder([{ if: "session < 5", ...save }, "unfettered"]),
  "kept about a threshold": hoarder([{ if: "minorHold < 9 and session < 8", ...save }, "unfettered"]),
  "won and spent by turns": hoarder([{ if: "need == major", ...save }, "unfettered"], {
    tier: { minor: { minorHold: 0 }, major: { minorHold: 7 } },
  }),
  "spent from where a run is cut": hoarder([{ if: "corruption < 12", ...save }, "unfettered"], {
    onRoll: [{ corruption: "1d3", chance: 0.5 }],
    limits: { corruption: 16 },
  }),
  "overdrawn in a run that ends in a doom": hoarder([{ if: "session < 5 or need == major", ...save }, "unfettered"], {
    onRoll: [{ lost: "warp", chance: 0.1 }],
  }),
};

test.each(Object.entries(HOARDERS))("sampling is right about hold that is %s", (_, setup) => {
  const exact = solve(setup);
  const pairs = [100, 10_000_000].map((sizedFor) => ({ sampled: throughTables(setup, 4000, sizedFor), exact }));
  expect(disagreements(pairs).map(({ pair, ...rest }) => rest)).toEqual([]);
});

test.each([
  ["over thousands of needs", 1000, []],
  ["by rare steps", 10, [{ corruption: "1d40" }, { insanity: "1d40" }]],
])("hold saved %s is all there to be spent", (_, saving, onRoll) => {
  const setup = hoarder([{ if: `session <= ${saving}`, ...save }, "skip"], {
    // Long enough that the major needs, which arise half the time, are sure to use up their hold.
    sessions: 4 * saving + 60,
    onRoll,
    tier: { minor: { minorHold: 1 } },
    limits: { corruption: 10_000, insanity: 10_000 },
  });
  const { metrics } = throughTables(setup, 10, 320);
  const successes = metrics.rolls.value * metrics["tier.major"].value;
  expect(successes).toBeGreaterThan(1.5 * saving);
  expect(metrics.met.value).toBeCloseTo(2 * successes, 6);
});

test("a hoarder's batch gives the same counts whatever its thread played before", () => {
  const [setup, other] = Object.values(HOARDERS).slice(2);
  const play = (played, firstBatch, endBatch) =>
    sample({ setup: played, stream: "s", trials: 64_000, firstBatch, endBatch });
  const afterOthers = play(setup, 0, 32).batches[31];
  play(other, 0, 1);
  expect(play(setup, 31, 32).batches[0]).toEqual(afterOthers);
});
