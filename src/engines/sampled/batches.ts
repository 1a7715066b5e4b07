import { clamp } from "../../common/collections.ts";

const FEWEST = 32;
const MOST = 256;

/**
 * Set by the trial count alone, so that the worker count cannot change a result.
 * More batches steady an interval's width, but each must be settled, which a small run would feel.
 */
export function batchCount(trials: number): number {
  return clamp(Math.ceil(Math.sqrt(trials) / 40), FEWEST, MOST);
}

export function batchSize(trials: number, batch: number): number {
  const batches = batchCount(trials);
  return Math.floor(trials / batches) + (batch < trials % batches ? 1 : 0);
}
