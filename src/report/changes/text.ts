import type { MetricChange } from "../../analysis/changes/metrics.ts";
import type { TreeChange } from "../../analysis/changes/tree.ts";
import { formatCount } from "../../common/format.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import { formatValue } from "../../scenario/cell.ts";
import { unitOf } from "../charts/layout/changes.ts";
import { formatEstimate, formatInterval } from "../estimates.ts";

const LONGEST_VALUE = 160;
const USUAL_DIGITS = 4;
const MOST_DIGITS = 12;
const CHANGE_DIGITS = 3;

export const SAMPLED_NOTE =
  "Cells too large to solve exactly were sampled. The intervals on their changes hold together at 95%.";

/** Survival only mirrors death, once for every session, so short lists leave it out. */
export function isSurvival({ metric }: { metric: string }): boolean {
  return metric.startsWith("survival.");
}

/** "rules.port.target: 10 -> 11". */
export function inputChangeText({ path, before, after }: TreeChange): string {
  return `${path.join(".")}: ${inputText(before)} -> ${inputText(after)}`;
}

function inputText(value: unknown): string {
  if (value === undefined) return "(none)";
  const text = formatValue(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** Values side by side, with as many digits as it takes to tell them apart. */
export function distinctTexts(metric: string, estimates: readonly Estimate[]): string[] {
  const at = (digits: number): string[] =>
    estimates.map((estimate) => formatEstimate(estimate, unitOf(metric), digits));
  for (let digits = USUAL_DIGITS; digits <= MOST_DIGITS; digits++) {
    if (new Set(at(digits)).size === estimates.length) return at(digits);
  }
  return at(USUAL_DIGITS);
}

/** "+1.25 pts" for a chance and "+1.25" for a mean, then the interval if it was sampled. */
export function changeText(metric: string, { value, low, high }: Estimate): string {
  if (low === 0 && high === 0) return "0";
  const [scale, suffix] = unitOf(metric) === "chance" ? [100, " pts"] : [1, ""];
  const scaled = { value: value * scale, low: low * scale, high: high * scale };
  const interval = formatInterval(scaled, "mean").replace("–", " to ");
  const amount = `${value > 0 ? "+" : ""}${formatEstimate(scaled, "mean", CHANGE_DIGITS)}`;
  return `${amount}${suffix}${interval && ` (${interval})`}`;
}

export function metricChangeText({ metric, change, withinNoise }: MetricChange): string {
  return `${changeText(metric, change)}${withinNoise ? ", within noise" : ""}`;
}

/** The first lines of a long list, and a count of the rest. */
export function atMost(most: number, lines: readonly string[]): string[] {
  return lines.length <= most + 1
    ? [...lines]
    : [...lines.slice(0, most), `and ${formatCount(lines.length - most)} more`];
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
