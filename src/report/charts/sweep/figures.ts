import type { Estimate } from "../../../metrics/measurements.ts";
import type { Unit } from "../../estimates.ts";
import type { CellDigest, SweepAxis } from "../digest.ts";
import type { ChartName } from "../names.ts";
import { COLOURS } from "../theme.ts";
import { exposureOf, FLOOR, inFull, tooltipOf } from "../wording.ts";

/** The one figure that a chart follows across a sweep. */
export interface Figure {
  title: string;
  note: string;
  label: string;
  unit: Unit;
  colour: string;
  of(cell: CellDigest): Estimate | undefined;
  /** A chance to print under it on a heat map. */
  beneath?(cell: CellDigest): Estimate;
}

export const FIGURES: Record<ChartName, Figure> = {
  tiers: {
    title: "Success per roll",
    note: "Share of rolls that deliver the power, at any tier. Cells that never roll are left blank.",
    label: "Success",
    unit: "chance",
    colour: COLOURS.success,
    of: ({ headlines }) => headlines.success,
  },
  phenomena: {
    title: "Phenomena per roll",
    note: "Share of rolls that bring a phenomenon. Cells that never roll are left blank.",
    label: "Phenomena",
    unit: "chance",
    colour: COLOURS.anyPhenomenon,
    of: ({ headlines }) => headlines.phenomena,
  },
  corruption: {
    title: "Corruption gained in a campaign",
    note: "Mean points, bought and suffered together.",
    label: "Corruption",
    unit: "mean",
    colour: COLOURS.corruption,
    of: ({ headlines }) => headlines.corruption,
  },
  death: {
    title: "Death in a campaign",
    note: FLOOR,
    label: "Death",
    unit: "chance",
    colour: COLOURS.death,
    of: ({ headlines }) => headlines.death,
  },
  survival: {
    title: "Game sessions survived",
    note: `Mean number of game sessions that end with the psyker in play. ${FLOOR}`,
    label: "Sessions survived",
    unit: "mean",
    colour: COLOURS.survival,
    of: (cell) => cell.sessionsSurvived,
  },
  tradeoff: {
    title: "Delivery and its price in death",
    note: `Colour is the share of needs met; † is the chance of death, where a tile has room. ${FLOOR}`,
    label: "Needs met",
    unit: "chance",
    colour: COLOURS.delivery,
    of: ({ headlines }) => headlines.met,
    beneath: ({ headlines }) => headlines.death,
  },
};

/** "PATH = VALUE" for each axis. */
export function pointOf({ at }: CellDigest, axes: readonly SweepAxis[]): string[] {
  return axes.map(({ path, values }, axis) => `${path} = ${values[at[axis]]}`);
}

export function sweepTooltip(cell: CellDigest, axes: readonly SweepAxis[], figure: Figure, estimate: Estimate): string {
  const death = figure.beneath ? [`Death: ${inFull(figure.beneath(cell), "chance")}`] : [];
  const line = `${figure.label}: ${inFull(estimate, figure.unit)}`;
  return tooltipOf(cell, ...pointOf(cell, axes), line, ...death, exposureOf(cell));
}
