import { formatCount } from "../../common/format.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import { exactly } from "../../metrics/measurements.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import { formatEstimate, formatInterval, type Unit } from "../estimates.ts";
import type { CellDigest } from "./digest.ts";

export const VARIANT_NAMES: Record<Variant, string> = { port: "Port", wild: "Wild variant" };

export const NEVER_ROLLS = "never rolls";

export const FLOOR = "Death is a floor: hazards and ordinary combat are not counted.";

export function isSampled({ low, high }: Estimate): boolean {
  return low !== high;
}

/** A figure short enough for a label, or a dash where there is none. */
export function brief(figure: Estimate | number | undefined, unit: Unit, digits = 3): string {
  if (figure === undefined) return "–";
  return formatEstimate(typeof figure === "number" ? exactly(figure) : figure, unit, digits);
}

/** A chance in whole percent. */
export function roughly(chance: number): string {
  return chance > 0 && chance < 0.01 ? "<1%" : brief(chance, "chance", chance < 0.1 ? 1 : 2);
}

/** "52.5% (52.4–52.7%)". */
export function inFull(estimate: Estimate, unit: Unit): string {
  const interval = formatInterval(estimate, unit);
  return formatEstimate(estimate, unit) + (interval && ` (${interval})`);
}

/** A tooltip: the cell's whole name, then these lines. */
export function tooltipOf({ variant, build, strategy, neverRolls }: CellDigest, ...lines: string[]): string {
  const idle = neverRolls === undefined ? [] : [`Never rolls: ${neverRolls}`];
  return [`${variant} / ${build} / ${strategy}`, ...lines, ...idle].join("\n");
}

/** The two figures that dominate death, to put beside it. */
export function exposureOf({ headlines }: CellDigest): string {
  return `Fate ${headlines.fate.value}, ${rollsText(headlines.rolls)}`;
}

export function rollsText(rolls: Estimate): string {
  const count = brief(rolls, "mean");
  return `${count} ${count === "1" ? "roll" : "rolls"}`;
}

/** A note that a chart leaves something out; none if it does not. */
export function leftOut(shown: number, all: number, things: string): string[] {
  return shown < all ? [`Shows ${formatCount(shown)} of ${formatCount(all)} ${things}.`] : [];
}
