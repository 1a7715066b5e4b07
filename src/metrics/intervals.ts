import { normal, studentt } from "jstat";
import { sampleVariance } from "simple-statistics";
import { remember } from "../common/collections.ts";
import type { Bounds } from "./measure.ts";
import type { Ratio } from "./ratio.ts";

// Beta and gamma quantiles are taken by cube-root transform (Paulson; Wilson and Hilferty). Unlike an iterative
// inverse, that holds up at 10¹¹ trials, and its arithmetic gives the same digits in every JavaScript engine.

const criticalValues = new Map<string, number>();

/** The two-sided critical value of the normal distribution, or of Student's t given degrees of freedom. */
export function critical(alpha: number, freedom?: number): number {
  return remember(criticalValues, `${alpha} ${freedom}`, () =>
    freedom ? -studentt.inv(alpha / 2, freedom) : -normal.inv(alpha / 2, 0, 1),
  );
}

/** The Clopper–Pearson interval of a probability. */
export function binomialBounds(count: number, trials: number, alpha: number): Bounds {
  if (count > trials / 2) {
    const [low, high] = binomialBounds(trials - count, trials, alpha);
    return [1 - high, 1 - low];
  }
  const z = critical(alpha);
  return [count > 0 ? betaQuantile(count, trials - count + 1, -z) : 0, betaQuantile(count + 1, trials - count, z)];
}

function betaQuantile(hits: number, misses: number, z: number): number {
  const [a, b] = [1 / (9 * hits), 1 / (9 * misses)];
  const spread = Math.sqrt(a * (1 - b) * (1 - b) + b * (1 - a) * (1 - a) - z * z * a * b);
  const root = Math.max(0, ((1 - a) * (1 - b) + z * spread) / ((1 - b) * (1 - b) - z * z * b));
  const weight = hits * root * root * root;
  return weight / (weight + misses);
}

function gammaQuantile(mean: number, variance: number, z: number): number {
  if (variance === 0) return mean;
  const spread = variance / (9 * mean * mean);
  const root = Math.max(0, 1 - spread + z * Math.sqrt(spread));
  return mean * root * root * root;
}

/** What each batch adds to a ratio's top beyond its share. Their spread is the error of the whole. */
export function residualsOf(ratio: Ratio, total: Float64Array, batches: readonly Float64Array[]): number[] {
  const value = ratio.top(total) / ratio.bottom(total);
  return batches.map((counts) => ratio.top(counts) - value * ratio.bottom(counts));
}

/** The variance of a sum of batches, enlarged so that a normal quantile does the work of Student's t. */
export function varianceOfTotal(residuals: number[], alpha: number): number {
  const widening = critical(alpha, residuals.length - 1) / critical(alpha);
  return residuals.length * sampleVariance(residuals) * widening * widening;
}

/**
 * Fay and Feuer's interval for a total of counted amounts. With many events it is the usual one from the spread;
 * with few it leans upward as a count's does, and allows for one unseen event of the largest amount.
 */
export function totalBounds(total: number, variance: number, largest: number, alpha: number): Bounds {
  const z = critical(alpha);
  const high = gammaQuantile(total + largest, variance + largest * largest, z);
  const low = gammaQuantile(total, variance, -z);
  // A total much steadier than a count varies by its rare exceptions, so it leans downward too.
  const exceptions = variance < total / 2 ? gammaQuantile(variance + 1, variance + 1, z) - variance : 0;
  return [Math.max(0, Math.min(low, total - exceptions)), high];
}
