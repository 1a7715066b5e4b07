import { ceilingOf } from "../rules/outcome.ts";
import type { Setup } from "../rules/setup.ts";
import type { Gain } from "./catalogue.ts";
import type { Counters } from "./counters.ts";

/** Totals over campaigns: whole numbers when sampled, or the probabilities of one campaign when exact. */
export interface Tallies {
  /** Indexed as `Counters` lays out. */
  counts: Float64Array;
  /** Psykers lost in each game session, from session 1. */
  lostIn: Float64Array;
  /** Campaigns that ended with each gain. */
  corruption: Float64Array;
  insanity: Float64Array;
}

/** A sampled cell's tallies, with each batch's own counts, whose spread gives the intervals. */
export interface Sample extends Tallies {
  batches: Float64Array[];
}

export function largestGain(setup: Pick<Setup, "rules" | "build">, gain: Gain): number {
  return ceilingOf(setup, gain) - setup.build[gain];
}

export function emptyTallies(setup: Setup, counters: Counters): Tallies {
  return {
    counts: new Float64Array(counters.length),
    lostIn: new Float64Array(setup.campaign.sessions),
    corruption: new Float64Array(largestGain(setup, "corruption") + 1),
    insanity: new Float64Array(largestGain(setup, "insanity") + 1),
  };
}

export function addTallies(total: Tallies, more: Tallies): void {
  for (const field of ["counts", "lostIn", "corruption", "insanity"] as const) {
    const [into, from] = [total[field], more[field]];
    for (let index = 0; index < from.length; index++) into[index] += from[index];
  }
}

/** Joins samples of successive batches. The first is reused. */
export function joinSamples([whole, ...rest]: Sample[]): Sample {
  for (const part of rest) {
    addTallies(whole, part);
    whole.batches.push(...part.batches);
  }
  return whole;
}
