import { expectedNeeds, type Setup } from "../rules/setup.ts";
import { CAUSES, type NeedKind } from "../rules/vocabulary.ts";
import { describeMetric } from "./catalogue.ts";
import { CAMPAIGNS, type Counters, deathCounter } from "./counters.ts";

/** A metric that is one total over another, read from the counts of a batch or of a whole run. */
export interface Ratio {
  top(counts: Float64Array): number;
  bottom(counts: Float64Array): number;
}

/** Undefined for survival and percentiles, which are read from histograms. */
export function ratioOf(setup: Setup, counters: Counters, metric: string): Ratio | undefined {
  const { kind } = describeMetric(metric);
  if (kind === "percentile" || metric.startsWith("survival.")) return undefined;
  const ratio = (top: number[], bottom: number, scale = 1): Ratio => ({
    top: (counts) => top.reduce((total, counter) => total + counts[counter], 0),
    bottom: (counts) => counts[bottom] * scale,
  });
  if (metric === "death") return ratio(CAUSES.map(deathCounter), CAMPAIGNS);
  if (kind === "share") {
    const need = metric.split(".")[1] as NeedKind | undefined;
    return ratio([counters.indexOf(need ? `met.${need}` : "met")], CAMPAIGNS, expectedNeeds(setup.campaign, need));
  }
  return ratio([counters.indexOf(metric)], kind === "rate" ? counters.indexOf("rolls") : CAMPAIGNS);
}
