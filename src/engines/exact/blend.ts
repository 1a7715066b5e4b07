import { LIMITS } from "../../common/limits.ts";

/** The row being worked out, wide enough for the largest gain on top of the largest limit. A thread has one. */
export const workRow = new Float64Array(2 * (LIMITS.amount + 1));

/**
 * Room for two layers of values, which serves any cell that does not outgrow it. Arrays that are never replaced are
 * compiled into the code that reads them, and only the part in use takes up memory.
 */
export const [firstLayer, secondLayer] = [0, 1].map(() => new Float64Array(1_900_000));

/** Rows to be weighed and added: where each one's column 0 lies, and its weight. */
export interface Taps {
  offsets: Int32Array;
  weights: Float64Array;
}

/** Taps are added this many at a time, which quarters the traffic to the row. Spare ones have no weight. */
export const TAPS_AT_ONCE = 4;

/** Adds four taps, from `tap` on, to the columns `first` to `end` of the work row. */
export function blend(first: number, end: number, values: Float64Array, origin: number, taps: Taps, tap: number): void {
  if (values === firstLayer) addTaps(first, end, firstLayer, origin, taps, tap);
  else if (values === secondLayer) addTaps(first, end, secondLayer, origin, taps, tap);
  else addTaps(first, end, values, origin, taps, tap);
}

function addTaps(first: number, end: number, values: Float64Array, origin: number, taps: Taps, tap: number): void {
  const { offsets, weights } = taps;
  const a = (origin + offsets[tap]) | 0;
  const b = (origin + offsets[tap + 1]) | 0;
  const c = (origin + offsets[tap + 2]) | 0;
  const d = (origin + offsets[tap + 3]) | 0;
  const weightA = weights[tap];
  const weightB = weights[tap + 1];
  const weightC = weights[tap + 2];
  const weightD = weights[tap + 3];
  for (let at = first; at < end; at = (at + 1) | 0) {
    workRow[at] +=
      weightA * values[(a + at) | 0] +
      weightB * values[(b + at) | 0] +
      (weightC * values[(c + at) | 0] + weightD * values[(d + at) | 0]);
  }
}
