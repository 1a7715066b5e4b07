import { shorten, textWidth } from "../text.ts";
import { type Layer, SMALL } from "../theme.ts";
import { leaderEnd, placeLabels, type Spot } from "./labels.ts";
import { forRole, PANEL_CAPTIONS, PANEL_LEADERS, SERIES } from "./panels.ts";
import { asColour, type Measure, measured, project, type Span, TOOLTIP } from "./scales.ts";

/** What a way of playing gets, and what it costs. */
export interface Odds {
  delivery: number;
  death: number;
}

export interface Dot extends Odds {
  /** A dot without one is drawn small. */
  label?: string;
  /** Its area in pixels, if not the usual. */
  size?: number;
  colour: string;
  shape: "circle" | "diamond" | "square";
  /** The 95% interval on death, if sampled. */
  bounds?: Span;
  tooltip: string;
}

export interface Trail {
  colour: string;
  dashed?: boolean;
  points: readonly Odds[];
}

export interface ScatterPanel {
  heading: string;
  dots: Dot[];
  trails?: Trail[];
}

/** One panel's size in pixels, and what its axes span. */
export interface Plot {
  width: number;
  height: number;
  deliveries: Span;
  deaths: Span;
}

const WIDEST_LABEL = 150;
const INSET = 10;

function pixelsOf({ width, height }: Plot): { across: Span; up: Span } {
  return { across: [INSET, width - INSET * 1.5], up: [height - INSET, INSET] };
}

export function scatterData(panel: ScatterPanel, plot: Plot): object[] {
  return [...marksOf(panel), ...labelsOf(panel, plot)];
}

/** With or without the layers that only some charts need. */
export function scatterLayers(plot: Plot, shows: { trails: boolean; whiskers: boolean }): Layer[] {
  const { deliveries, deaths } = plot;
  const { across, up } = pixelsOf(plot);
  const death: Measure = { title: "Chance of death", unit: "chance", domain: deaths };
  const encoding = {
    x: measured("delivery", { title: "Needs met", unit: "chance", domain: deliveries }, across, { labelFlush: false }),
    y: measured("death", death, up),
    color: asColour("colour"),
  };
  const trails = forRole("trail", {
    mark: "line",
    encoding: { ...encoding, ...SERIES, order: { field: "order", type: "quantitative" } },
  });
  const whiskers = forRole("dot", {
    mark: { type: "rule", opacity: 0.55 },
    encoding: { ...encoding, y: measured("bounds[0]", death, up), y2: { field: "bounds[1]" } },
  });
  const look = { shape: { expr: "datum.shape" }, size: { expr: "datum.size || (isValid(datum.label) ? 130 : 45)" } };
  const dots = forRole("dot", {
    mark: { type: "point", style: "outlined", filled: true, opacity: 1, ...look },
    encoding: { ...encoding, tooltip: TOOLTIP },
  });
  return [
    PANEL_LEADERS,
    ...(shows.trails ? [trails] : []),
    ...(shows.whiskers ? [whiskers] : []),
    dots,
    PANEL_CAPTIONS,
  ];
}

function marksOf({ dots, trails = [] }: ScatterPanel): object[] {
  return [
    ...trails.flatMap(({ points, ...look }, series) =>
      points.map(({ delivery, death }, order) => ({ role: "trail", series, order, ...look, delivery, death })),
    ),
    ...dots.map((dot) => ({ role: "dot", ...dot })),
  ];
}

function labelsOf({ dots, trails = [] }: ScatterPanel, plot: Plot): object[] {
  const { across, up } = pixelsOf(plot);
  const spotOf = ({ delivery, death }: Odds): Spot => ({
    x: project(delivery, plot.deliveries, across),
    y: project(death, plot.deaths, up),
  });
  const named = dots.flatMap(({ label, tooltip, colour, ...odds }) => {
    if (label === undefined) return [];
    const text = shorten(label, WIDEST_LABEL, SMALL);
    return { ...spotOf(odds), text, tooltip, colour, labelWidth: textWidth(text, SMALL) };
  });
  const whiskers = dots.map(({ delivery, bounds }) => (bounds ?? []).map((death) => ({ delivery, death })));
  const paths = [...trails.map(({ points }) => points), ...whiskers].map((path) => path.map(spotOf));
  return placeLabels(named, plot, paths).flatMap((box, index) => {
    if (!box) return [];
    const { x, y, text, tooltip, colour } = named[index];
    const end = leaderEnd({ x, y }, box);
    const caption = { role: "caption", text, tooltip, size: SMALL.size, x: box.x, y: box.y + box.height / 2 };
    return end ? [caption, { role: "leader", colour, x, y, x2: end.x, y2: end.y }] : [caption];
  });
}
