/** Where an option's paths lead in the next layer, and how likely each is. Padded with zeros to a multiple of four. */
export interface Taps {
  offsets: number[];
  weights: number[];
}

/** Sets `into[first..end)` to `base` plus the weighted sum of the values that each tap reads from `origin` on. */
export function blend(
  into: Float64Array,
  first: number,
  end: number,
  base: number,
  { offsets, weights }: Taps,
  values: Float64Array,
  origin: number,
): void {
  for (let at = first; at < end; at++) into[at] = base;
  // Four taps at a time halves the traffic to `into`, which is what bounds this loop.
  for (let tap = 0; tap < offsets.length; tap += 4) {
    const a = (origin + offsets[tap]) | 0;
    const b = (origin + offsets[tap + 1]) | 0;
    const c = (origin + offsets[tap + 2]) | 0;
    const d = (origin + offsets[tap + 3]) | 0;
    const weightA = weights[tap];
    const weightB = weights[tap + 1];
    const weightC = weights[tap + 2];
    const weightD = weights[tap + 3];
    for (let at = first; at < end; at++) {
      into[at] +=
        weightA * values[(a + at) | 0] +
        weightB * values[(b + at) | 0] +
        (weightC * values[(c + at) | 0] + weightD * values[(d + at) | 0]);
    }
  }
}
