import { sampleCorrelation } from "simple-statistics";
import { own, sum, unique } from "../common/collections.ts";
import type { Setup } from "../rules/setup.ts";
import { describeMetric } from "./catalogue.ts";
import { Counters } from "./counters.ts";
import { critical, residualsOf } from "./intervals.ts";
import type { Estimate, Measurements } from "./measurements.ts";
import { ratioOf } from "./ratio.ts";
import { measureSample } from "./sampled.ts";
import type { Sample } from "./tallies.ts";

/** A cell's measurements, with the counts behind them if it was sampled. */
export interface Comparable extends Measurements {
  cell: { setup: Setup };
  sample?: Sample;
}

const ZERO: Estimate = { value: 0, low: 0, high: 0 };

/** A metric that the cell's rules cannot produce is exactly 0, but a cell that never rolls has no rates at all. */
export function estimateOf({ metrics }: Pick<Measurements, "metrics">, metric: string): Estimate | undefined {
  const neverRolls = !metrics.rolls?.value;
  return own(metrics, metric) ?? (neverRolls && describeMetric(metric).kind === "rate" ? undefined : ZERO);
}

function atConfidence(result: Comparable, alpha: number): Measurements {
  return result.sample ? measureSample(result.cell.setup, result.sample, alpha) : result;
}

/** After minus before, for each metric that both have a value for, with an interval on the difference itself. */
export function difference(before: Comparable, after: Comparable, alpha = 0.05): Record<string, Estimate> {
  const [old, now] = [atConfidence(before, alpha), atConfidence(after, alpha)];
  const correlationOf = pairing(before, after, alpha);
  const changes: Record<string, Estimate> = {};
  for (const metric of unique([...Object.keys(old.metrics), ...Object.keys(now.metrics)])) {
    const [from, to] = [estimateOf(old, metric), estimateOf(now, metric)];
    if (!from || !to) continue;
    // Zou and Donner's method: each side's own margins, added as correlated errors.
    const correlation = correlationOf(metric);
    const margin = (a: number, b: number): number => Math.sqrt(Math.max(0, a * a + b * b - 2 * correlation * a * b));
    const value = to.value - from.value;
    changes[metric] = {
      value,
      low: value - margin(to.value - to.low, from.high - from.value),
      high: value + margin(to.high - to.value, from.value - from.low),
    };
  }
  return changes;
}

/** How closely two samples' batches move together, as they do when they share a seed. 0 unless that is clear. */
function pairing(before: Comparable, after: Comparable, alpha: number): (metric: string) => number {
  const batches = before.sample?.batches.length;
  if (!batches || batches !== after.sample?.batches.length) return () => 0;
  const sides = [before, after].map(({ cell: { setup }, sample }) => {
    const counters = new Counters(setup);
    return { setup, sample: sample as Sample, counters, metrics: new Set(counters.metrics) };
  });
  return (metric) => {
    const [first, second] = sides.map(({ setup, sample, counters, metrics }) => {
      const ratio = metrics.has(metric) ? ratioOf(setup, counters, metric) : undefined;
      return ratio && residualsOf(ratio, sample.counts, sample.batches);
    });
    const correlation = first && second ? sampleCorrelation(first, second) : 0;
    // The low end of the correlation's own interval, so that luck in it never narrows the difference's.
    const doubt = critical(alpha) / Math.sqrt(batches);
    return correlation > doubt ? (correlation - doubt) / (1 - correlation * doubt) : 0;
  };
}

export interface Disagreement<Pair> {
  pair: Pair;
  metric: string;
  /** With the wide interval that the exact value fell outside. */
  sampled: Estimate;
  exact: number;
}

const ROUNDING = 1e-9;

/** Where sampling and exact solving differ by more than chance allows. `falseAlarm` is for all the pairs together. */
export function disagreements<Pair extends { sampled: Comparable; exact: Pick<Measurements, "metrics"> }>(
  pairs: readonly Pair[],
  falseAlarm = 1e-6,
): Disagreement<Pair>[] {
  const alpha = falseAlarm / sum(pairs.map(({ sampled }) => Object.keys(sampled.metrics).length));
  return pairs.flatMap((pair) =>
    Object.entries(atConfidence(pair.sampled, alpha).metrics).flatMap(([metric, sampled]) => {
      const exact = estimateOf(pair.exact, metric)?.value ?? 0;
      const agrees = sampled.low - ROUNDING <= exact && exact <= sampled.high + ROUNDING;
      return agrees ? [] : [{ pair, metric, sampled, exact }];
    }),
  );
}
