import { cumulativeOf, multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Branch, Odds, Way } from "./odds.ts";

/**
 * Turns how often each branch was taken into counts, by sharing it among the ways that lead to that branch:
 * in proportion, or, given a generator, by the very draw that playing each one out would amount to.
 */
export function settleCounts(rolls: readonly Odds[], counts: Float64Array, random?: Random): void {
  const go = (way: Way, times: number): void => {
    for (let at = 0; at < way.counts.length; at += 2) counts[way.counts[at]] += times * way.counts[at + 1];
    for (const branch of way.through) branch.taken += times;
  };
  const share = (branch: Branch): void => {
    const { ways, taken } = branch;
    if (ways.length === 1) go(ways[0], taken);
    else if (!random) for (const way of ways) go(way, (taken * way.probability) / branch.probability);
    else if (ways.length > 0) {
      branch.cumulative ??= cumulativeOf(ways);
      multinomial(random, taken, branch.cumulative, (way, times) => go(ways[way], times));
    }
  };
  for (const odds of wholesBeforeParts(rolls)) {
    for (const branch of odds.branches) {
      if (branch.taken > 0) share(branch);
      branch.taken = 0;
    }
  }
}

function wholesBeforeParts(rolls: readonly Odds[]): Odds[] {
  const partsFirst = new Set<Odds>();
  const visit = (odds: Odds): void => {
    if (partsFirst.has(odds)) return;
    odds.parts.forEach(visit);
    partsFirst.add(odds);
  };
  rolls.forEach(visit);
  return [...partsFirst].reverse();
}
