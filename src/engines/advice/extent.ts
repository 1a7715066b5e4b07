import { remember } from "../../common/collections.ts";
import type { Gain } from "../../metrics/catalogue.ts";
import type { Allowance } from "../allowance.ts";
import type { Menu } from "./options.ts";
import type { Beat } from "./timeline.ts";

/** How much of one gain the search must tell apart. */
export interface Extent {
  /** False when no play has a chance worth counting of reaching the limit, so that the gain cannot matter. */
  followed: boolean;
  /** The gain that ends the campaign. */
  limit: number;
  /** By beat: the gains below this are all that any play has a chance worth counting to have by then. */
  sizes: number[];
  /** The most that one roll adds, up to the limit. */
  largestStep: number;
}

/** Bounds every play at once, by a psyker who at each need runs the worst risk of each size of gain. */
export function extentOf(
  beats: readonly Beat[],
  gain: Gain,
  limit: number,
  negligible: number,
  work: Allowance,
): Extent {
  const tails = new Map<Menu, number[]>();
  const sizes: number[] = [];
  let largestStep = 0;
  let gains = new Float64Array(limit + 1);
  gains[0] = 1;
  for (const beat of beats) {
    let size = limit;
    for (let beyond = gains[limit]; size > 1 && beyond + gains[size - 1] <= negligible / beats.length; size--) {
      beyond += gains[size - 1];
    }
    sizes.push(size);

    const worst = [0];
    for (const menu of beat.menus)
      raise(
        worst,
        remember(tails, menu, () => worstTail(menu, gain, limit)),
      );
    largestStep = Math.max(largestStep, worst.length - 1);
    work.spend(worst.length * limit);
    gains = afterNeed(
      gains,
      worst.map((tail, step) => (step === 0 ? 1 : tail * beat.chance)),
    );
  }
  const followed = gains[limit] > negligible;
  return followed ? { followed, limit, sizes, largestStep } : { followed, limit, sizes: sizes.fill(1), largestStep: 0 };
}

/** For each size, the highest chance that any option has of gaining at least that much. */
function worstTail({ options }: Menu, gain: Gain, limit: number): number[] {
  const worst: number[] = [];
  for (const { paths } of options) {
    const largest = paths.reduce((most, path) => Math.max(most, Math.min(path[gain], limit)), 0);
    const tail = new Array<number>(largest + 1).fill(0);
    for (const path of paths) tail[Math.min(path[gain], limit)] += path.probability;
    for (let size = largest - 1; size >= 0; size--) tail[size] += tail[size + 1];
    raise(worst, tail);
  }
  return worst;
}

function raise(worst: number[], tail: readonly number[]): void {
  for (let size = 0; size < tail.length; size++) worst[size] = Math.max(worst[size] ?? 0, tail[size]);
}

function afterNeed(gains: Float64Array, tail: readonly number[]): Float64Array<ArrayBuffer> {
  const next = new Float64Array(gains.length);
  for (let step = 0; step < tail.length; step++) {
    const probability = tail[step] - (tail[step + 1] ?? 0);
    for (let gain = 0; gain < gains.length; gain++)
      next[Math.min(gain + step, gains.length - 1)] += probability * gains[gain];
  }
  return next;
}
