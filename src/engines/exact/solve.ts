import { remember } from "../../common/collections.ts";
import { GAINS } from "../../metrics/catalogue.ts";
import { Counters } from "../../metrics/counters.ts";
import { measure } from "../../metrics/measure.ts";
import type { Measurements } from "../../metrics/measurements.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import { campaignLength, type Setup } from "../../rules/setup.ts";
import { thresholdsOf } from "../../rules/strategy.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { MOST_RUNS } from "./budget.ts";
import { ForwardPass, type PassOptions } from "./forward.ts";

/** The most probability that a solution may lose. */
const MAY_DROP = 8e-13;
/** Past this many needs, less may be dropped, since what is dropped would have gone on to add to every mean. */
const SHORT_CAMPAIGN = 1000;

interface Solution {
  tallies: Tallies;
  dropped: number;
}

/** Every metric of a cell, exactly. Throws BudgetError for a cell that is too large. */
export function solve(setup: Setup, onProgress?: (share: number) => void): Measurements {
  return solveBy(new Rollbook(new Counters(setup), MOST_RUNS), setup, onProgress);
}

/** The same for several small cells. Those with one rules object and equal builds share the odds of their rolls. */
export function solveAll(setups: readonly Setup[]): Measurements[] {
  const byRules = new Map<Rules, Map<string, Rollbook>>();
  return setups.map((setup) => {
    const counters = new Counters(setup);
    const rollbooks = remember(byRules, setup.rules, () => new Map());
    const key = JSON.stringify([setup.variant, setup.build, counters.length, counters.metrics]);
    const rollbook = remember(rollbooks, key, () => new Rollbook(counters, MOST_RUNS));
    return solveBy(rollbook, setup);
  });
}

function solveBy(rollbook: Rollbook, setup: Setup, onProgress?: (share: number) => void): Measurements {
  const { counters } = rollbook;
  const mayDrop = MAY_DROP * Math.min(1, SHORT_CAMPAIGN / campaignLength(setup.campaign));
  const pass = (options: PassOptions): Solution => {
    const { tallies, trimmer } = new ForwardPass(setup, rollbook, options).run();
    return { tallies, dropped: trimmer.dropped };
  };
  const { tallies, dropped } =
    solveApart(setup, mayDrop, pass) ?? pass({ rows: "insanity", columns: "corruption", mayDrop, onProgress });
  counters.close(tallies, 1);
  return { method: "exact", ...measure(setup, counters, tallies), dropped };
}

/**
 * Corruption and insanity touch each other only through the strategy and their limits. Where the strategy reads
 * neither and both limits are out of reach, each is followed alone, at a small fraction of the cost.
 */
function solveApart(
  setup: Setup,
  mayDropInAll: number,
  pass: (options: PassOptions) => Solution,
): Solution | undefined {
  if (campaignLength(setup.campaign) === 1) return undefined;
  if (GAINS.some((gain) => thresholdsOf(setup.strategy, gain).length > 0)) return undefined;
  // Shared among two passes and two ignored limits.
  const mayDrop = mayDropInAll / 4;
  let whole: Solution | undefined;
  for (const gain of GAINS) {
    const { tallies, dropped } = pass({ columns: gain, mayDrop });
    const atLimit = tallies[gain].at(-1) as number;
    if (atLimit > mayDrop) return undefined;
    whole = {
      tallies: { ...(whole?.tallies ?? tallies), [gain]: tallies[gain] },
      dropped: (whole?.dropped ?? 0) + dropped + atLimit,
    };
  }
  return whole;
}
