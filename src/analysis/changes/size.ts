import { describeMetric } from "../../metrics/catalogue.ts";

/** The exact engine is good to about a tenth of this. */
const PRECISION = 1e-11;

/** A percentile moves in whole steps, which would otherwise outrank the mean that drives it. */
const PERCENTILE_WEIGHT = 0.1;

/** Exact values of this size that are closer than this are equal. */
export function lastDigits(size: number): number {
  return PRECISION * Math.max(1, size);
}

/** A change on one scale for every metric, from 0 to 1: a chance by its difference, a mean by its share. */
export function sizeOfChange(metric: string, before: number, after: number): number {
  const size = Math.abs(after - before) / Math.max(1, before, after);
  return rankable(describeMetric(metric).kind === "percentile" ? size * PERCENTILE_WEIGHT : size);
}

/** A size without its last digits, so that rounding never breaks a tie. */
export function rankable(size: number): number {
  return Math.round(size / PRECISION) * PRECISION;
}
