import { estimateOf } from "../metrics/compare.ts";
import type { Estimate, Measurements } from "../metrics/measurements.ts";

/** A metric's value, unless it speaks of a session, a kind of need or a roll that the cell does not have. */
export function measuredValue(result: Measurements, metric: string): Estimate | undefined {
  return /^(survival|delivery)\./.test(metric) ? result.metrics[metric] : estimateOf(result, metric);
}
