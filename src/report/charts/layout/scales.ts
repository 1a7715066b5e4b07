import { clamp, range, sum } from "../../../common/collections.ts";
import { significant } from "../../../common/format.ts";
import type { Unit } from "../../estimates.ts";
import { shorten, textWidth } from "../text.ts";
import { type Encoding, SMALL } from "../theme.ts";

type Axis = NonNullable<Extract<Position, { field?: unknown; axis?: unknown }>["axis"]>;

export type Position = Encoding["x"];
export type Span = [from: number, to: number];

/** At most `most` items, evenly spaced, with the first and the last among them. */
export function thin<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return range(0, most - 1).map((index) => items[Math.round((index * (items.length - 1)) / (most - 1))]);
}

export function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/** The first round number at or above a value; 1 for nothing at all. */
export function roundUp(value: number, steps = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10]): number {
  if (value <= 0) return 1;
  const [mantissa, exponent] = significant(value, 9).toExponential().split("e");
  return Number(`${steps.find((step) => step >= Number(mantissa))}e${exponent}`);
}

/** Where a value falls, in pixels. */
export function project(value: number, [least, most]: Span, [start, end]: Span): number {
  return start + ((value - least) / (most - least)) * (end - start);
}

export interface Measure {
  title: string | null;
  unit: Unit;
  domain: Span;
}

const PIXELS_PER_TICK = { across: 60, up: 40 };

/** An x or y channel whose scale is fixed, so that labels can be laid out before Vega draws. */
export function measured(
  field: string,
  { title, unit, domain }: Measure,
  pixels: Span,
  axis: Axis | null = {},
): Position {
  const length = pixels[1] - pixels[0];
  const tickCount = clamp(
    Math.floor(length > 0 ? length / PIXELS_PER_TICK.across : -length / PIXELS_PER_TICK.up),
    2,
    6,
  );
  return {
    field,
    type: "quantitative",
    scale: { domain, range: pixels, nice: false, zero: false },
    axis: axis && {
      title,
      format: unit === "chance" ? "%" : ",f",
      tickCount,
      labelOverlap: true,
      labelSeparation: 6,
      ...axis,
    },
  };
}

/** A channel whose field already holds pixels. */
export function asIs(field: string): Position {
  return { field, type: "quantitative", scale: null, axis: null };
}

export function asColour(field: string): Encoding["color"] {
  return { field, type: "nominal", scale: null };
}

/** Channels are keyed by position and labelled from a list, because Vega misreads keys such as "constructor". */
export function labelFrom(labels: readonly (string | string[])[]): string {
  // Vega-Lite rewrites "datum.value" and "datum.label" wherever they stand, even inside a string.
  return `${JSON.stringify(labels).replaceAll("datum.", "datum\\u002e")}[datum.value]`;
}

export interface Key {
  label: string;
  colour: string;
}

const KEY_SYMBOL_WIDTH = 32;
const WIDEST_KEY = 200;

/** A colour channel whose field holds a position in `keys`, with a legend that wraps to a width. */
export function keyed(field: string, keys: readonly Key[], width: number): Encoding["color"] {
  const labels = keys.map(({ label }) => shorten(label, WIDEST_KEY, SMALL));
  const widths = labels.map((label) => textWidth(label, SMALL) + KEY_SYMBOL_WIDTH);
  const columns = sum(widths) <= width ? keys.length : Math.max(1, Math.floor(width / largest(widths)));
  return {
    field,
    type: "nominal",
    scale: { domain: range(0, keys.length - 1), range: keys.map(({ colour }) => colour) },
    legend: { title: null, labelExpr: labelFrom(labels), columns, symbolLimit: 0, symbolStrokeWidth: 0 },
  };
}

export const TOOLTIP = { field: "tooltip", type: "nominal" } as const;

/** The channels of a bar from `x` to the field `end`, between the pixels `top` and `bottom`. */
export function barChannels(x: Position, end: string): Partial<Encoding> {
  return { x, x2: { field: end }, y: asIs("top"), y2: { field: "bottom" }, tooltip: TOOLTIP };
}
