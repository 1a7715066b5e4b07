import { Random } from "../../dice/random.ts";
import { Counters } from "../../metrics/counters.ts";
import { addTallies, emptyTallies, type Sample } from "../../metrics/tallies.ts";
import type { Setup } from "../../rules/setup.ts";
import { playPlainly } from "../replay/tally.ts";
import { batchSize } from "./batches.ts";

export interface SampleRequest {
  setup: Setup;
  /** All that seeds the cell but the batch's index. */
  stream: string;
  /** Of the whole cell. */
  trials: number;
  firstBatch: number;
  endBatch: number;
}

/** Plays some of a cell's batches. */
export function sample(request: SampleRequest, onProgress?: (share: number) => void): Sample {
  const { setup, stream, trials, firstBatch, endBatch } = request;
  const counters = new Counters(setup);
  const whole: Sample = { ...emptyTallies(setup, counters), batches: [] };
  for (let batch = firstBatch; batch < endBatch; batch++) {
    const tallies = emptyTallies(setup, counters);
    const campaigns = batchSize(trials, batch);
    playPlainly(setup, counters, new Random(`${stream} ${batch}`), campaigns, tallies);
    counters.close(tallies, campaigns);
    addTallies(whole, tallies);
    whole.batches.push(tallies.counts);
    onProgress?.((batch + 1 - firstBatch) / (endBatch - firstBatch));
  }
  return whole;
}
