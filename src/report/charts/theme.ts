import type { Config, TopLevelSpec } from "vega-lite";
import type { Cause } from "../../rules/vocabulary.ts";
import { type Lettering, wrap } from "./text.ts";

export type ChartSpec = TopLevelSpec;
export type Layer = Extract<ChartSpec, { layer: unknown }>["layer"][number];
export type Encoding = Required<NonNullable<Extract<Layer, { mark: unknown }>["encoding"]>>;
/** A layered chart that stands as one panel of another. */
export type Layered = Pick<Extract<ChartSpec, { layer: unknown }>, "title" | "width" | "height" | "data" | "layer">;
export type Scheme = "light" | "dark";

/** Arimo is embedded. The others share its widths, for viewers that ignore an embedded font. */
export const FONT = "Arimo, Arial, Liberation Sans, Helvetica, sans-serif";

/** The width that a chart is laid out for, inside its margin, unless a page asks for another. */
export const CHART_WIDTH = 760;
export const CHART_MARGIN = 14;

export const LABEL: Lettering = { size: 12 };
export const HEADING: Lettering = { size: 12, bold: true };
export const SMALL: Lettering = { size: 11 };
export const PANEL_TITLE: Lettering = { size: 13, bold: true };
const TITLE: Lettering = { size: 17, bold: true };

// Hues follow Okabe and Ito's and Paul Tol's colour-blind safe sets, and read on both backgrounds.
export const COLOURS = {
  success: "#2166ac",
  degrees: "#0b6b5a",
  miss: "#c4c7cc",
  partial: "#eedd88",
  phenomenon: "#8593a6",
  anyPhenomenon: "#435066",
  corruption: "#9c4a96",
  death: "#cc3311",
  survival: "#1b7837",
  delivery: "#0b8a8f",
  bestPlay: "#6f7b8a",
} as const;

export const CAUSE_COLOURS: Record<Cause, string> = {
  warp: "#b5271a",
  possession: "#ee7733",
  injury: "#f2c94c",
  corruption: COLOURS.corruption,
  insanity: "#99c7e8",
};

const STRATEGY_COLOURS = ["#3a8fd0", "#d99400", "#009e73", "#cc6699", "#7a68c9", "#9a6b4a", "#8f9a27", "#7d8590"];

/** The colour of the scenario's nth strategy. They repeat, so lines and points also carry their names. */
export function strategyColour(index: number): string {
  return STRATEGY_COLOURS[index % STRATEGY_COLOURS.length];
}

/** The light end of each hue's ramp. */
export const PALE = { success: "#c3ddf2", degrees: "#bfe6dc", neutral: "#f6f3ee" } as const;

/** A colour part of the way from one to another. */
function blend(from: string, to: string, part: number): string {
  const channel = (at: number): string => {
    const [start, end] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * part)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${[1, 3, 5].map(channel).join("")}`;
}

/** Past this part of the way to a full colour, text on it is white. */
export const DEEP = 0.78;

export interface Shade {
  colour: string;
  /** For text written on it. */
  ink: string;
}

/** One of `count` steps from pale to a full colour. */
export function shade(colour: string, step: number, count: number, pale: string = PALE.neutral): Shade {
  const part = count > 1 ? step / (count - 1) : 1;
  return { colour: blend(pale, colour, part), ink: part > DEEP ? INKS.light.paper : INKS.light.ink };
}

const INKS = {
  light: { paper: "#ffffff", ink: "#1d2127", muted: "#5b636e", rule: "#b4bac2", grid: "#e8eaed" },
  dark: { paper: "#1c2026", ink: "#e8eaed", muted: "#a5adb8", rule: "#5b636e", grid: "#30363f" },
} as const;

/** For text on a pale mark, whatever the background. */
export const DARK_INK = INKS.light.ink;

/** All that differs between light and dark. A mark with the style "outlined" is edged in the background. */
export function chartConfig(scheme: Scheme = "light"): Config {
  const { paper, ink, muted, rule, grid } = INKS[scheme];
  const labels = { labelColor: muted, labelFontSize: SMALL.size, labelLimit: 0 };
  const titles = { titleColor: muted, titleFontSize: SMALL.size, titleFontWeight: "normal", titleLimit: 0 } as const;
  return {
    font: FONT,
    background: paper,
    padding: CHART_MARGIN,
    aria: false,
    view: { stroke: null },
    title: {
      anchor: "start",
      color: ink,
      fontSize: TITLE.size,
      offset: 14,
      subtitleColor: muted,
      subtitleFontSize: LABEL.size,
      subtitleLineHeight: 16,
      subtitlePadding: 6,
    },
    axis: { ...labels, ...titles, domainColor: rule, tickColor: rule, gridColor: grid, titlePadding: 8 },
    legend: { ...labels, ...titles, labelColor: ink, orient: "top", offset: 10, columnPadding: 14 },
    header: { labelColor: ink, labelFontSize: HEADING.size, labelFontWeight: "bold", labelAnchor: "start" },
    text: { color: ink, fontSize: LABEL.size },
    rule: { color: ink },
    style: { outlined: { stroke: paper, strokeWidth: 1 } },
  };
}

export interface Titling {
  title: string;
  /** Each begins a line under the title. */
  notes?: readonly string[];
  width?: number;
}

/** What every chart starts with: the schema, the theme, and a title and notes wrapped to its width. */
export function titled({
  title,
  notes = [],
  width = CHART_WIDTH,
}: Titling): Pick<ChartSpec, "$schema" | "description" | "title" | "config"> {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: title,
    title: { text: wrap(title, width, TITLE), subtitle: notes.flatMap((note) => wrap(note, width, LABEL)) },
    config: chartConfig(),
  };
}

/** The room that a chart has, and what it must say under its own notes. */
export type Frame = Required<Omit<Titling, "title">>;
