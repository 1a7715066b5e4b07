import { power } from "./power.ts";
import type { Random } from "./random.ts";

/** How many of `trials` independent events with this chance happen. Exact, and free of `log` and `exp`. */
export function binomial(random: Random, trials: number, chance: number): number {
  if (chance > 0.5) return trials - binomial(random, trials, 1 - chance);
  if (chance <= 0) return 0;
  return trials * chance < 12 ? byInversion(random, trials, chance) : byRejection(random, trials, chance);
}

function byInversion(random: Random, trials: number, chance: number): number {
  const odds = chance / (1 - chance);
  for (;;) {
    let left = random.fraction();
    let mass = power(1 - chance, trials);
    for (let hits = 0; mass > 0; hits++) {
      left -= mass;
      if (left < 0) return hits;
      mass *= (odds * (trials - hits)) / (hits + 1);
    }
  }
}

/** Hörmann's transformed rejection (BTRS, 1993), with the density ratio multiplied out from the mode. */
function byRejection(random: Random, trials: number, chance: number): number {
  const deviation = Math.sqrt(trials * chance * (1 - chance));
  const width = 1.15 + 2.53 * deviation;
  const tail = -0.0873 + 0.0248 * width + 0.01 * chance;
  const mode = Math.floor((trials + 1) * chance);
  const odds = chance / (1 - chance);
  for (;;) {
    const offset = random.fraction() - 0.5;
    const height = random.fraction();
    const margin = 0.5 - Math.abs(offset);
    const hits = Math.floor(((2 * tail) / margin + width) * offset + trials * chance + 0.5);
    if (hits < 0 || hits > trials) continue;
    if (margin >= 0.07 && height <= 0.92 - 4.2 / width) return hits;

    const needed = (height * (2.83 + 5.1 / width) * deviation) / (tail / (margin * margin) + width);
    let density = 1;
    for (let at = mode; at < hits && density >= needed; at++) density *= (odds * (trials - at)) / (at + 1);
    for (let at = mode; at > hits && density >= needed; at--) density *= at / (odds * (trials - at + 1));
    if (density >= needed) return hits;
  }
}

/** One draw among the items from `first` to `end`, whose running total of weight is `cumulative`. */
export function pick(random: Random, cumulative: readonly number[], first = 0, end = cumulative.length - 1): number {
  const drawn = cumulative[first] + random.fraction() * (cumulative[end] - cumulative[first]);
  let low = first;
  for (let high = end; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (drawn < cumulative[middle]) high = middle;
    else low = middle;
  }
  return low;
}

/**
 * Deals `count` draws among the items from `first` to `end`, whose running total of weight is `cumulative`, which
 * starts at 0.
 */
export function multinomial(
  random: Random,
  count: number,
  cumulative: readonly number[],
  receive: (item: number, count: number) => void,
  first = 0,
  end = cumulative.length - 1,
): void {
  if (count === 0) return;
  if (end - first === 1 || count === 1) {
    receive(end - first === 1 ? first : pick(random, cumulative, first, end), count);
    return;
  }
  const middle = (first + end) >> 1;
  const chance = (cumulative[middle] - cumulative[first]) / (cumulative[end] - cumulative[first]);
  const lower = binomial(random, count, chance);
  multinomial(random, lower, cumulative, receive, first, middle);
  multinomial(random, count - lower, cumulative, receive, middle, end);
}

/** The running totals that `multinomial` takes. */
export function cumulativeOf(items: readonly { probability: number }[]): number[] {
  const totals = [0];
  for (const { probability } of items) totals.push(totals[totals.length - 1] + probability);
  return totals;
}
