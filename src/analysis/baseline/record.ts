import { significant } from "../../common/format.ts";
import { describeMetric } from "../../metrics/catalogue.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import type { CellResult } from "../../runner/result.ts";
import type { Inputs } from "../changes/inputs.ts";
import { assured, type Results } from "../steady.ts";
import { type Baseline, type Figure, FORMAT, type Odds, type Section } from "./format.ts";
import type { Subjects } from "./subjects.ts";

const EXACT_DIGITS = 12;
const MARGIN_DIGITS = 2;
/** Enough that a margin rounded to two digits is never narrower than its interval. */
const MARGIN_PADDING = 1.06;
/** Exact solving cannot tell less than this from nothing. */
const NEGLIGIBLE = 1e-12;

const IS_KEPT: Record<Section, (metric: string) => boolean> = {
  // The single rolls hold each table entry, and a long campaign would be all survival.
  campaigns: (metric) => !metric.startsWith("phenomenon.") && !isSkippedSession(metric),
  rolls: (metric) => !/^(rolls|met|delivery|survival)\b/.test(metric) && describeMetric(metric).kind !== "percentile",
};

export function recordBaseline(inputs: Inputs, subjects: Subjects, results: Results): Baseline {
  const record = (section: Section): Record<string, Odds> =>
    Object.fromEntries(
      [...subjects[section]].map(([label, cell]) => [label, oddsOf(results.get(cell) as CellResult, section)]),
    );
  return { format: FORMAT, inputs, campaigns: record("campaigns"), rolls: record("rolls") };
}

function oddsOf(result: CellResult, section: Section): Odds {
  const { cell, method } = result;
  const figures = Object.entries(assured(result).metrics)
    .filter(([metric, { high }]) => metric === "death" || (high >= NEGLIGIBLE && IS_KEPT[section](metric)))
    .map(([metric, estimate]) => [metric, figureOf(estimate)]);
  const metrics = Object.fromEntries(figures);
  return method === "exact" ? { metrics } : { metrics, sampled: { seed: cell.seed, trials: cell.trials } };
}

function figureOf({ value, low, high }: Estimate): Figure {
  const rounded = significant(value, EXACT_DIGITS);
  if (low === high) return rounded;
  return [rounded, significant(Math.max(value - low, high - value) * MARGIN_PADDING, MARGIN_DIGITS)];
}

/** Survival is kept for sessions 1, 2, 4, 8 and so on. */
function isSkippedSession(metric: string): boolean {
  const [name, session] = metric.split(".");
  return name === "survival" && !Number.isInteger(Math.log2(Number(session)));
}
