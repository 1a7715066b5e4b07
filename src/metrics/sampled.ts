import { formulaOf } from "../dice/amount.ts";
import { reachOf } from "../rules/reach.ts";
import type { Setup } from "../rules/setup.ts";
import { describeMetric, type MetricKind } from "./catalogue.ts";
import { CAMPAIGNS, Counters } from "./counters.ts";
import { binomialBounds, critical, residualsOf, totalBounds, varianceOfTotal } from "./intervals.ts";
import { type Bounder, type Bounds, firstGain, measure } from "./measure.ts";
import type { Measurements } from "./measurements.ts";
import { type Ratio, ratioOf } from "./ratio.ts";
import type { Sample } from "./tallies.ts";

/** Below this many deaths, the spread between batches says too little about what deaths cost. */
const FEW_DEATHS = 30;

/** A sample's metrics, each with an interval that misses the truth with chance about `alpha`. */
export function measureSample(setup: Setup, sample: Sample, alpha = 0.05): Measurements {
  const counters = new Counters(setup);
  const trials = sample.counts[CAMPAIGNS];
  const probability = (count: number): Bounds => binomialBounds(count, trials, alpha);
  const deaths = (ratioOf(setup, counters, "death") as Ratio).top(sample.counts);
  const unseenDeaths = deathsBeyondSpread(deaths, trials, alpha);
  const largest = largestAmounts(setup);

  const bounder: Bounder = {
    probability,
    percentile: (histogram, share) => [
      firstGain(histogram, (atOrBelow) => probability(atOrBelow)[1] >= share),
      firstGain(histogram, (atOrBelow) => probability(atOrBelow)[0] >= share),
    ],
    ratio(metric, ratio) {
      const { kind } = describeMetric(metric);
      const [top, bottom] = [ratio.top(sample.counts), ratio.bottom(sample.counts)];
      const variance = varianceOfTotal(residualsOf(ratio, sample.counts, sample.batches), alpha);
      const [low, high] = totalBounds(top, variance, largest.get(metric.replace(/^ally\./, "")) ?? 1, alpha);
      // A death can cost a whole campaign's worth of anything counted per campaign.
      const lostToDeaths = kind === "rate" ? 0 : top * unseenDeaths;
      const gap = Math.sqrt((top - low) * (top - low) + lostToDeaths * lostToDeaths);
      return [Math.max(0, top - gap) / bottom, Math.min(high / bottom, ceilingOfMetric(metric, kind))];
    },
  };
  return { method: "sampled", trials, ...measure(setup, counters, sample, bounder) };
}

/** The share of campaigns that may end in deaths which the spread between batches does not allow for. */
function deathsBeyondSpread(deaths: number, trials: number, alpha: number): number {
  const [, high] = binomialBounds(deaths, trials, alpha);
  if (deaths < FEW_DEATHS) return high;
  const share = deaths / trials;
  const spread = critical(alpha) * Math.sqrt((share * (1 - share)) / trials);
  return Math.sqrt(Math.max(0, (high - share) * (high - share) - spread * spread));
}

function ceilingOfMetric(metric: string, kind: MetricKind): number {
  // Nested tables can bring one entry up twice in a roll.
  const isProportion = kind === "share" || (kind === "rate" && !metric.startsWith("phenomenon."));
  return isProportion ? 1 : Number.POSITIVE_INFINITY;
}

/** The most that one effect can add to each track. */
function largestAmounts(setup: Setup): Map<string, number> {
  const { effects } = reachOf(setup);
  const largest = (amounts: (number | string | undefined)[]): number =>
    amounts.reduce<number>((most, amount = 0) => {
      if (typeof amount === "number") return Math.max(most, amount);
      const { dice, times, plus } = formulaOf(amount);
      return Math.max(most, dice.sides * (dice.keep === "sum" ? dice.count : 1) * times + plus);
    }, 1);
  const falls = effects.some(({ fall }) => fall !== undefined) ? Object.values(setup.rules.falling) : [];
  return new Map([
    ["corruption", largest(effects.map((effect) => effect.corruption))],
    ["insanity", largest(effects.map((effect) => effect.insanity))],
    ["damage", largest([...effects.map((effect) => effect.damage), ...falls])],
  ]);
}
