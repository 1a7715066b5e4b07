import { describeMetric } from "../../metrics/catalogue.ts";

/** The exact engine is good to about a tenth of this. */
const PRECISION = 1e-11;

/** Absolute and relative. It leaves room for the exact engine's last digits to move between releases. */
const TOLERANCE = 1e-9;

/** A percentile moves in whole steps, which would otherwise outrank the mean that drives it. */
const PERCENTILE_WEIGHT = 0.1;

/** Exact values of this size that are closer than this are equal. */
export function lastDigits(size: number): number {
  return PRECISION * Math.max(1, size);
}

/** The most that an exact value may move without counting as changed. */
export function toleranceAt(value: number): number {
  return TOLERANCE * Math.max(1, value);
}

/** A change on one scale for every metric: a point of a chance weighs as much as 1 of a mean, or 1% of a large one. */
export function sizeOfChange(metric: string, before: number, after: number): number {
  const { kind } = describeMetric(metric);
  const scale = kind === "mean" || kind === "percentile" ? Math.max(100, before, after) : 1;
  return rankable((Math.abs(after - before) / scale) * (kind === "percentile" ? PERCENTILE_WEIGHT : 1));
}

/** A size without its last digits, so that rounding never breaks a tie. */
export function rankable(size: number): number {
  return Math.round(size / PRECISION) * PRECISION;
}
