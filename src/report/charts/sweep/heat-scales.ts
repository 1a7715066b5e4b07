import { range } from "../../../common/collections.ts";
import { significant } from "../../../common/format.ts";
import type { SweepAxis } from "../digest.ts";
import { labelFrom, largest, roundUp, type Span } from "../layout/scales.ts";
import { shorten, widest } from "../text.ts";
import { SMALL, shade } from "../theme.ts";
import type { Figure } from "./figures.ts";

/** Wide enough for a figure. */
export const TILE_WIDTH = 36;
export const LINE = 12;
const WIDEST_VALUE = 120;
const SHADES = 8;

export function labelsOf({ values }: SweepAxis, kept: readonly number[]): string[] {
  return kept.map((index) => shorten(values[index], WIDEST_VALUE, SMALL));
}

/** An axis of tiles, with as many labels as fit in its pixels. */
export function tileChannel(field: "column" | "row", axis: SweepAxis, kept: readonly number[], pixels: number) {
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
  } as const;
}

/** Round steps of colour, and an expression for text that can be read on each. A gradient's id would vary by run. */
export function shading(values: readonly number[], { colour, label, unit }: Figure) {
  const most = largest(values);
  const least = values.reduce((a, b) => Math.min(a, b), most);
  const step = roundUp(Math.max(most - least, most / 100) / SHADES || 0.1, [1, 2, 5, 10]);
  const first = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(significant(most / step, 9)) - first);
  const shades = range(0, count - 1).map((index) => shade(colour, index, count));
  const edge = (index: number): number => significant((first + index) * step, 9);
  const domain: Span = [edge(0), edge(count)];
  const dark = shades.findIndex(({ ink }) => ink !== shades[0].ink);
  return {
    color: {
      field: "value",
      type: "quantitative",
      scale: { type: "quantize", domain, range: shades.map((one) => one.colour), nice: false, zero: false },
      legend: {
        title: label,
        format: unit === "chance" ? "~%" : ",~f",
        direction: "horizontal",
        gradientLength: 270,
        gradientThickness: 10,
      },
    },
    inkFrom: `datum.value >= ${edge(dark)} ? '${shades[dark].ink}' : '${shades[0].ink}'`,
  } as const;
}
