import { clamp } from "../common/collections.ts";
import type { Setup } from "../rules/setup.ts";
import { describeMetric, type Gain } from "./catalogue.ts";
import { CAMPAIGNS, type Counters, lineCounter } from "./counters.ts";
import type { Estimate, Measurements } from "./measurements.ts";
import { type Ratio, ratioOf } from "./ratio.ts";
import type { Tallies } from "./tallies.ts";

export type Bounds = [low: number, high: number];

/** How a sample bounds each kind of metric. */
export interface Bounder {
  probability(count: number): Bounds;
  ratio(metric: string, ratio: Ratio): Bounds;
  percentile(histogram: Float64Array, share: number): Bounds;
}

/** Lets a sum that should reach a share, but for rounding, reach it. */
const ROUNDING = 1e-9;

/** Turns tallies into metrics. With no bounder, each value is its own bounds. */
export function measure(
  setup: Setup,
  counters: Counters,
  tallies: Tallies,
  bounder?: Bounder,
): Pick<Measurements, "metrics" | "distributions" | "lines"> {
  const { counts } = tallies;
  const campaigns = counts[CAMPAIGNS];
  const metrics: Record<string, Estimate> = {};
  const probability = (count: number): Estimate =>
    estimate(clamp(count / campaigns, 0, 1), bounder?.probability(count));
  let alive = campaigns;
  let session = 0;

  for (const metric of counters.metrics) {
    const { kind } = describeMetric(metric);
    const ratio = ratioOf(setup, counters, metric);
    if (kind === "percentile") {
      const [gain, percent] = metric.split(".p") as [Gain, string];
      const share = Number(percent) / 100;
      const value = firstGain(tallies[gain], (atOrBelow) => atOrBelow / campaigns >= share - ROUNDING);
      metrics[metric] = estimate(value, bounder?.percentile(tallies[gain], share));
    } else if (!ratio) {
      alive -= tallies.lostIn[session++];
      metrics[metric] = probability(alive);
    } else if (kind === "probability") {
      metrics[metric] = probability(ratio.top(counts));
    } else if (ratio.bottom(counts) > 0) {
      metrics[metric] = estimate(ratio.top(counts) / ratio.bottom(counts), bounder?.ratio(metric, ratio));
    }
  }

  const distribution = (histogram: Float64Array): number[] =>
    Array.from(histogram.subarray(0, histogram.findLastIndex(Boolean) + 1), (count) => count / campaigns);
  return {
    metrics,
    distributions: { corruption: distribution(tallies.corruption), insanity: distribution(tallies.insanity) },
    lines: setup.strategy.map((_, line) => counts[lineCounter(line)] / campaigns),
  };
}

function estimate(value: number, [low, high]: Bounds = [value, value]): Estimate {
  return { value, low: Math.min(low, value), high: Math.max(high, value) };
}

/** The smallest gain whose count of campaigns at or below it is enough, or else the largest possible. */
export function firstGain(histogram: Float64Array, isEnough: (atOrBelow: number) => boolean): number {
  let atOrBelow = 0;
  for (let gain = 0; gain < histogram.length; gain++) {
    atOrBelow += histogram[gain];
    if ((gain === 0 || histogram[gain] > 0) && isEnough(atOrBelow)) return gain;
  }
  return histogram.length - 1;
}
