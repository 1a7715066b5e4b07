import type { SweepAxis } from "../digest.ts";
import { labelFrom, largest, type Position, roundUp } from "../layout/scales.ts";
import { shorten, widest } from "../text.ts";
import { DEEP, type Encoding, SMALL, shade } from "../theme.ts";
import type { Figure } from "./figures.ts";

/** Wide enough for a figure. */
export const TILE_WIDTH = 36;
export const LINE = 12;
const WIDEST_VALUE = 120;

export function labelsOf({ values }: SweepAxis, kept: readonly number[]): string[] {
  return kept.map((index) => shorten(values[index], WIDEST_VALUE, SMALL));
}

/** An axis of tiles, with as many labels as fit in its pixels. */
export function tileChannel(
  field: "column" | "row",
  axis: SweepAxis,
  kept: readonly number[],
  pixels: number,
): Position {
  const labels = labelsOf(axis, kept);
  const labelWidth = widest(labels, SMALL) + 6;
  const slanted = field === "column" && labelWidth > Math.max(TILE_WIDTH, pixels / kept.length);
  const room = field === "row" ? LINE + 2 : slanted ? LINE * 2 : labelWidth;
  const every = Math.ceil((room * kept.length) / pixels);
  const positions = [...kept.keys()];
  return {
    field,
    type: "ordinal",
    scale: { domain: positions, reverse: field === "row" },
    axis: {
      title: shorten(axis.path, Math.max(pixels, 110), SMALL),
      values: positions.filter((position) => position % every === 0),
      labelExpr: labelFrom(labels),
      labelAngle: slanted ? -40 : 0,
      domain: false,
      ticks: false,
      labelPadding: 5,
    },
  };
}

/** Colour from zero up, so that noise stays faint, and an expression for text that can be read on it. */
export function shading(
  values: readonly number[],
  { colour, label, unit }: Figure,
): { color: Encoding["color"]; inkFrom: string } {
  const most = roundUp(largest(values));
  const [pale, full] = [0, 1].map((step) => shade(colour, step, 2));
  return {
    color: {
      field: "value",
      type: "quantitative",
      scale: { domain: [0, most], range: [pale.colour, full.colour], interpolate: "rgb" },
      // Symbols, because a gradient's id depends on how many charts were drawn before it.
      legend: {
        type: "symbol",
        title: label,
        format: unit === "chance" ? ".3~p" : ",.3~r",
        values: [0, most / 2, most],
        symbolType: "square",
        symbolStrokeWidth: 0,
      },
    },
    inkFrom: `datum.value > ${most * DEEP} ? '${full.ink}' : '${pale.ink}'`,
  };
}
