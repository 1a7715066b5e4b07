import { sum } from "../../common/collections.ts";
import { type Bound, type Feature, lengthOf, OPEN } from "./boxes.ts";

/** Each feature's value in each lesson. */
export interface Columns {
  features: Feature[];
  values: Int32Array[];
  /** One past each feature's largest value. */
  sizes: number[];
}

export const MOST_COMPARISONS = 4;
const MOST_CHANGES = 4;

/** The bounds that take in the most gain from these lessons, less a price on each comparison. */
export function bestBounds(
  columns: Columns,
  lessons: Int32Array,
  gains: Float64Array,
  price: number,
): { bounds: Bound[]; gain: number } {
  const bounds = columns.features.map((feature): Bound => ({ feature, low: 0, high: OPEN }));
  let gain = 0;
  for (const lossWeight of lossWeights(lessons, gains)) {
    for (let change = 0; change < MOST_CHANGES; change++) {
      const histograms = gainsByValue(columns, lessons, gains, bounds, lossWeight);
      const length = sum(bounds.map(lengthOf));
      const present = sum(histograms[0].subarray(bounds[0].low, bounds[0].high + 1)) - price * length;
      const offers = histograms.map((histogram, index) => {
        const others = length - lengthOf(bounds[index]);
        const offer = bestInterval(histogram, price, MOST_COMPARISONS - others);
        return { ...offer, index, gain: offer.gain - price * others };
      });
      const best = offers.reduce((a, b) => (b.gain > a.gain ? b : a));
      gain = best.gain;
      if (gain <= present + price * 1e-6) break;
      Object.assign(bounds[best.index], { low: best.low, high: best.high });
    }
  }
  return { bounds: bounds.filter((bound) => lengthOf(bound) > 0), gain };
}

/** Losses are first made light of, or a gain that lies only in a corner would be hidden by those around it. */
function lossWeights(lessons: Int32Array, gains: Float64Array): number[] {
  let [won, lost] = [0, 0];
  for (const lesson of lessons) {
    won += Math.max(0, gains[lesson]);
    lost -= Math.min(0, gains[lesson]);
  }
  const lightest = Math.min(0.25, won / (2 * lost));
  return [lightest, Math.sqrt(lightest), 1];
}

/** For each feature, the gain at each of its values among the lessons that the other features' bounds let in. */
function gainsByValue(
  { values, sizes }: Columns,
  lessons: Int32Array,
  gains: Float64Array,
  bounds: readonly Bound[],
  lossWeight: number,
): Float64Array[] {
  const histograms = sizes.map((size) => new Float64Array(size));
  const bounded = [...bounds.keys()].filter((feature) => lengthOf(bounds[feature]) > 0);
  for (const lesson of lessons) {
    const gain = gains[lesson] < 0 ? gains[lesson] * lossWeight : gains[lesson];
    let failures = 0;
    let failed = 0;
    for (const feature of bounded) {
      const value = values[feature][lesson];
      if (value >= bounds[feature].low && value <= bounds[feature].high) continue;
      failures++;
      failed = feature;
    }
    if (failures === 1) histograms[failed][values[failed][lesson]] += gain;
    if (failures > 0) continue;
    for (let feature = 0; feature < values.length; feature++) histograms[feature][values[feature][lesson]] += gain;
  }
  return histograms;
}

function bestInterval(
  histogram: Float64Array,
  price: number,
  mostComparisons: number,
): { low: number; high: number; gain: number } {
  const below = [0];
  for (const gain of histogram) below.push(below[below.length - 1] + gain);
  let best = { low: 0, high: OPEN, gain: below[histogram.length] };
  const consider = (low: number, high: number): void => {
    const length = lengthOf({ low, high });
    const gain = below[Math.min(high + 1, histogram.length)] - below[low] - price * length;
    if (length <= mostComparisons && gain > best.gain) best = { low, high, gain };
  };
  let cheapestStart = 0;
  for (let value = 0; value < histogram.length; value++) {
    if (below[value] < below[cheapestStart]) cheapestStart = value;
    consider(value, OPEN);
    consider(0, value);
    consider(value, value);
    consider(cheapestStart, value);
  }
  return best;
}
