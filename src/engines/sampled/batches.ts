import { clamp } from "../../common/collections.ts";

const FEWEST = 64;
const MOST = 256;
const TRIALS_PER_BATCH = 1_000_000;

/** Set by the trial count alone, so that the worker count cannot change a result. */
export function batchCount(trials: number): number {
  return clamp(Math.ceil(trials / TRIALS_PER_BATCH), FEWEST, MOST);
}

export function batchSize(trials: number, batch: number): number {
  const batches = batchCount(trials);
  return Math.floor(trials / batches) + (batch < trials % batches ? 1 : 0);
}
