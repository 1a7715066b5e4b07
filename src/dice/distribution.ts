import { range, remember } from "../common/collections.ts";
import type { Dice } from "./chance.ts";
import { power } from "./power.ts";

export interface Possibility<Value> {
  value: Value;
  probability: number;
}

const known = new Map<string, Possibility<number>[]>();

/** Each value that a handful of dice can take, rising. */
export function distributionOf({ count, sides, keep }: Dice): readonly Possibility<number>[] {
  return remember(known, `${count}d${sides} ${keep}`, () => {
    if (keep === "sum") return sums(count, sides).map((probability, above) => ({ value: count + above, probability }));
    return range(1, sides).map((value) => {
      const faces = keep === "highest" ? value : sides + 1 - value;
      return { value, probability: power(faces / sides, count) - power((faces - 1) / sides, count) };
    });
  });
}

function sums(count: number, sides: number): number[] {
  let totals = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(totals.length + sides - 1);
    for (let total = 0; total < totals.length; total++) {
      const share = totals[total] / sides;
      for (let face = 0; face < sides; face++) next[total + face] += share;
    }
    totals = next;
  }
  return [...totals];
}
