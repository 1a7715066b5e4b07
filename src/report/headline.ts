import type { Estimate, Measurements } from "../metrics/measurements.ts";
import type { CellResult } from "../runner/result.ts";
import { formatEstimate, formatInterval, type Unit } from "./estimates.ts";

/** One of the figures that sum up a cell, in any table. */
export interface Headline {
  heading: string;
  meaning: string;
  unit: Unit;
  /** Undefined for a per-roll figure of a cell that never rolls. */
  estimate(result: CellResult): Estimate | undefined;
}

/** The share of rolls that deliver the power. */
export function successOf({ metrics }: Measurements): Estimate | undefined {
  const miss: Estimate | undefined = metrics["tier.miss"];
  return miss && { value: 1 - miss.value, low: 1 - miss.high, high: 1 - miss.low };
}

function metric(name: string): Headline["estimate"] {
  return ({ metrics }) => metrics[name];
}

function fateOf({ cell }: CellResult): Estimate {
  const { fate } = cell.setup.build;
  return { value: fate, low: fate, high: fate };
}

/** In table order. Fate and rolls stand beside death, because they dominate it. */
export const HEADLINES = {
  success: { heading: "Success", meaning: "Rolls that deliver the power", unit: "chance", estimate: successOf },
  phenomena: {
    heading: "Phenomena",
    meaning: "Rolls with a phenomenon",
    unit: "chance",
    estimate: metric("phenomenon"),
  },
  corruption: {
    heading: "Corruption",
    meaning: "Points gained in a campaign",
    unit: "mean",
    estimate: metric("corruption"),
  },
  death: { heading: "Death", meaning: "Campaigns that lose the psyker", unit: "chance", estimate: metric("death") },
  fate: { heading: "Fate", meaning: "Fate points at the start", unit: "mean", estimate: fateOf },
  rolls: { heading: "Rolls", meaning: "Power rolls in a campaign", unit: "mean", estimate: metric("rolls") },
  met: {
    heading: "Needs met",
    meaning: "Share of a full campaign's needs",
    unit: "chance",
    estimate: metric("delivery"),
  },
} satisfies Record<string, Headline>;

const HEADLINE_DIGITS = 3;

/** A cell's figure, or a dash where it has none. */
export function headlineText({ estimate, unit }: Headline, result: CellResult): string {
  const found = estimate(result);
  return found ? formatEstimate(found, unit, HEADLINE_DIGITS) : "–";
}

/** Its 95% interval; empty where the figure is exact or absent. */
export function headlineInterval({ estimate, unit }: Headline, result: CellResult): string {
  const found = estimate(result);
  return found ? formatInterval(found, unit) : "";
}
