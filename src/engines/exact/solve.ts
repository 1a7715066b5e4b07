import { GAINS, type Gain } from "../../metrics/catalogue.ts";
import { Counters } from "../../metrics/counters.ts";
import { measure } from "../../metrics/measure.ts";
import type { Measurements } from "../../metrics/measurements.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import { campaignLength, type Setup } from "../../rules/setup.ts";
import { thresholdsOf } from "../../rules/strategy.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { MOST_RUNS } from "./budget.ts";
import { ForwardPass, type PassOptions } from "./forward.ts";

/** The most probability that one pass, or one ignored limit, may lose. Four of these stay under 1e-12. */
const MAY_DROP = 2e-13;
/** Past this many needs, less may be dropped, since what is dropped would have gone on to add to every mean. */
const SHORT_CAMPAIGN = 1000;

interface Solution {
  tallies: Tallies;
  dropped: number;
}

/** Every metric of a cell, exactly. Throws BudgetError for a cell that is too large. */
export function solve(setup: Setup, onProgress?: (share: number) => void): Measurements {
  const counters = new Counters(setup);
  const rollbook = new Rollbook(counters, MOST_RUNS);
  const mayDrop = MAY_DROP * Math.min(1, SHORT_CAMPAIGN / campaignLength(setup.campaign));
  const pass = (options: Omit<PassOptions, "mayDrop">): Solution => {
    const { tallies, trimmer } = new ForwardPass(setup, counters, rollbook, { ...options, mayDrop }).run();
    return { tallies, dropped: trimmer.dropped };
  };
  const { tallies, dropped } =
    solveApart(setup, mayDrop, (columns) => pass({ columns })) ??
    pass({ rows: "insanity", columns: "corruption", onProgress });
  counters.close(tallies, 1);
  return { method: "exact", ...measure(setup, counters, tallies), dropped };
}

/**
 * Corruption and insanity touch each other only through the strategy and their limits. Where the strategy reads
 * neither and both limits are out of reach, each is followed alone, at a small fraction of the cost.
 */
function solveApart(setup: Setup, mayDrop: number, follow: (gain: Gain) => Solution): Solution | undefined {
  if (GAINS.some((gain) => thresholdsOf(setup.strategy, gain).length > 0)) return undefined;
  let whole: Solution | undefined;
  for (const gain of GAINS) {
    const { tallies, dropped } = follow(gain);
    const atLimit = tallies[gain].at(-1) as number;
    if (atLimit > mayDrop) return undefined;
    whole = {
      tallies: { ...(whole?.tallies ?? tallies), [gain]: tallies[gain] },
      dropped: (whole?.dropped ?? 0) + dropped + atLimit,
    };
  }
  return whole;
}
