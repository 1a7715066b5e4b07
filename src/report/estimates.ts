import { formatCount, formatPercent, significant } from "../common/format.ts";
import type { Estimate } from "../metrics/measurements.ts";

/** A chance is shown as a percentage, a mean as it is. */
export type Unit = "chance" | "mean";

const MOST_DIGITS = 4;

/** An estimate's value, with no more digits than its interval supports. */
export function formatEstimate(estimate: Estimate, unit: Unit, digits = MOST_DIGITS): string {
  const { value, low, high } = estimate;
  if (value === 0 || low === high) return formatExact(value, unit, digits);
  const shown = inUnit(estimate, unit);
  const place = lastPlace(shown, unit, digits);
  const text = atPlace(shown.value, place, Math.round);
  if (unit === "mean") return text;
  return Number(text) === 100 ? formatPercent(value, 2 - place) : `${text}%`;
}

/** "52.4–52.7%", rounded outward. Empty for an exact value. */
export function formatInterval(estimate: Estimate, unit: Unit): string {
  if (estimate.low === estimate.high) return "";
  const shown = inUnit(estimate, unit);
  const place = lastPlace(shown, unit, MOST_DIGITS);
  const bounds = `${atPlace(shown.low, place, Math.floor)}–${atPlace(shown.high, place, Math.ceil)}`;
  return unit === "chance" ? `${bounds}%` : bounds;
}

function formatExact(value: number, unit: Unit, digits: number): string {
  if (unit === "chance") return formatPercent(value, digits);
  return Math.abs(value) >= 1000 ? formatCount(value) : String(significant(value, digits));
}

function inUnit({ value, low, high }: Estimate, unit: Unit): Estimate {
  const scale = unit === "chance" ? 100 : 1;
  return { value: value * scale, low: low * scale, high: high * scale };
}

/** The power of ten of the last digit worth showing: the first of the interval's half-width. */
function lastPlace({ value, low, high }: Estimate, unit: Unit, digits: number): number {
  const first = firstPlace(value || high - low);
  const last = Math.min(first, Math.max(firstPlace((high - low) / 2), first - digits + 1));
  return unit === "chance" ? Math.min(last, 0) : last;
}

function firstPlace(value: number): number {
  return Number(value.toExponential().split("e")[1]);
}

function atPlace(value: number, place: number, round: (steps: number) => number): string {
  const step = Number(`1e${place}`);
  const rounded = round(significant(value / step, 12)) * step;
  return place >= 0 || rounded === 0 ? formatCount(rounded) : rounded.toFixed(-place);
}
