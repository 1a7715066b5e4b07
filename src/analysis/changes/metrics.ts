import { sum } from "../../common/collections.ts";
import { difference } from "../../metrics/compare.ts";
import type { Estimate, Method } from "../../metrics/measurements.ts";
import { evaluateCells } from "../../runner/cells.ts";
import type { CellResult } from "../../runner/result.ts";
import type { Work } from "../../runner/runner.ts";
import { measuredValue } from "../measured.ts";
import type { CellPair } from "./pairs.ts";
import { toleranceAt } from "./size.ts";

/** What one metric does from one cell to another. */
export interface MetricChange {
  metric: string;
  before: Estimate;
  after: Estimate;
  /** After minus before. An exact change that rounding could explain is 0. */
  change: Estimate;
  method: Method;
  /** Whether a sampled change could be chance alone. */
  withinNoise: boolean;
}

type ResultPair = [before: CellResult, after: CellResult];

const NO_CHANGE: Estimate = { value: 0, low: 0, high: 0 };
const FALSE_ALARM = 0.05;

/**
 * Each pair's changes in the given metrics, or in all that both sides have. Sampled intervals hold together
 * at 95%: taken one by one, they would pass off one in twenty of a long list as real.
 */
export async function changesInPairs(
  work: Work,
  pairs: readonly CellPair[],
  metrics?: readonly string[],
): Promise<MetricChange[][]> {
  const evaluated = await evaluateCells(work, pairs.flat(), { keepSamples: true });
  const results = pairs.map((_, index): ResultPair => [evaluated[2 * index], evaluated[2 * index + 1]]);
  const sampled = sum(results.filter(isSampled).map(([, after]) => (metrics ?? Object.keys(after.metrics)).length));
  return results.map((pair) => {
    const differences = difference(...pair, FALSE_ALARM / Math.max(1, sampled));
    return (metrics ?? Object.keys(differences)).flatMap((metric) => changeIn(metric, pair, differences[metric]) ?? []);
  });
}

function isSampled(pair: ResultPair): boolean {
  return pair.some(({ method }) => method === "sampled");
}

function changeIn(metric: string, pair: ResultPair, change: Estimate): MetricChange | undefined {
  const [before, after] = pair.map((result) => measuredValue(result, metric));
  if (!before || !after) return undefined;
  const sides = { metric, before, after };
  if (isSampled(pair)) return { ...sides, change, method: "sampled", withinNoise: change.low <= 0 && change.high >= 0 };
  const isRounding = Math.abs(change.value) <= toleranceAt(after.value);
  return { ...sides, change: isRounding ? NO_CHANGE : change, method: "exact", withinNoise: false };
}
