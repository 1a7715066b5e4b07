import { clamp } from "../../../common/collections.ts";
import { shorten, textWidth } from "../text.ts";
import { type ChartSpec, type Layer, SMALL, type Titling } from "../theme.ts";
import { LABEL_HEIGHT, leaderEnd, placeLabels, type Spot } from "./labels.ts";
import { forRole, gridFor, PANEL_CAPTIONS, PANEL_LEADERS, panelChart, SERIES } from "./panels.ts";
import { asColour, largest, type Measure, measured, project, roundUp, type Span, TOOLTIP } from "./scales.ts";

/** What a way of playing gets, and what it costs. */
export interface Odds {
  delivery: number;
  death: number;
}

export interface Dot extends Odds {
  /** A dot without one is drawn small. */
  label?: string;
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

/** Of a panel, which needs more room the more labels it has. */
const LEAST_WIDTHS = [210, 330] as const;
const WIDTH_PER_LABEL = 50;
const WIDEST_LABEL = 150;
const INSET = 10;
const DOT_WIDTH = 11;

/** Death against delivery, with the dots named where they stand. */
export function scatterChart(titling: Required<Titling>, panels: readonly ScatterPanel[]): ChartSpec {
  const dots = panels.flatMap((panel) => panel.dots);

  const mostLabels = largest(panels.map((panel) => panel.dots.filter(({ label }) => label !== undefined).length));
  const grid = gridFor(panels.length, titling.width, clamp(mostLabels * WIDTH_PER_LABEL, ...LEAST_WIDTHS));
  const height = Math.round(clamp(mostLabels * (LABEL_HEIGHT + 4), Math.max(260, grid.panelWidth * 0.5), 720));
  const across: Span = [INSET, grid.panelWidth - INSET * 1.5];
  const up: Span = [height - INSET, INSET];
  const deaths: Span = [0, roundUp(largest(dots.map(({ death, bounds }) => bounds?.[1] ?? death)))];
  const spotOf = ({ delivery, death }: Odds): Spot => ({
    x: project(delivery, [0, 1], across),
    y: project(death, deaths, up),
  });

  // With enough trials every interval hides behind its dot.
  const whiskers = dots.some(({ bounds }) => bounds && project(bounds[1] - bounds[0], deaths, [0, height]) > DOT_WIDTH);
  const notes = whiskers
    ? titling.notes.toSpliced(1, 0, "A line through a dot is the 95% interval on death.")
    : titling.notes;
  return panelChart(
    { ...titling, notes },
    {
      ...grid,
      height,
      panels: panels.map((panel) => ({
        heading: [panel.heading],
        data: [...marksOf(panel), ...labelsOf(panel, spotOf, { width: grid.panelWidth, height })],
      })),
      layers: [
        PANEL_LEADERS,
        ...markLayers({ deaths, across, up, whiskers, trails: panels.some(({ trails }) => trails) }),
        PANEL_CAPTIONS,
      ],
    },
  );
}

interface Plot {
  deaths: Span;
  across: Span;
  up: Span;
  whiskers: boolean;
  trails: boolean;
}

function markLayers({ deaths, across, up, ...shows }: Plot): Layer[] {
  const death: Measure = { title: "Chance of death", unit: "chance", domain: deaths };
  const encoding = {
    x: measured("delivery", { title: "Needs met", unit: "chance", domain: [0, 1] }, across, { labelFlush: false }),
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
  const look = { shape: { expr: "datum.shape" }, size: { expr: "isValid(datum.label) ? 130 : 45" } };
  const dots = forRole("dot", {
    mark: { type: "point", style: "outlined", filled: true, opacity: 1, ...look },
    encoding: { ...encoding, tooltip: TOOLTIP },
  });
  return [...(shows.trails ? [trails] : []), ...(shows.whiskers ? [whiskers] : []), dots];
}

function marksOf({ dots, trails = [] }: ScatterPanel): object[] {
  return [
    ...trails.flatMap(({ points, ...look }, series) =>
      points.map(({ delivery, death }, order) => ({ role: "trail", series, order, ...look, delivery, death })),
    ),
    ...dots.map((dot) => ({ role: "dot", ...dot })),
  ];
}

function labelsOf(
  { dots, trails = [] }: ScatterPanel,
  spotOf: (odds: Odds) => Spot,
  frame: { width: number; height: number },
): object[] {
  const named = dots.flatMap(({ label, tooltip, colour, ...odds }) => {
    if (label === undefined) return [];
    const text = shorten(label, WIDEST_LABEL, SMALL);
    return { ...spotOf(odds), text, tooltip, colour, labelWidth: textWidth(text, SMALL) };
  });
  const whiskers = dots.map(({ delivery, bounds }) => (bounds ?? []).map((death) => ({ delivery, death })));
  const paths = [...trails.map(({ points }) => points), ...whiskers].map((path) => path.map(spotOf));
  return placeLabels(named, frame, paths).flatMap((box, index) => {
    if (!box) return [];
    const { x, y, text, tooltip, colour } = named[index];
    const end = leaderEnd({ x, y }, box);
    const caption = { role: "caption", text, tooltip, size: SMALL.size, x: box.x, y: box.y + box.height / 2 };
    return end ? [caption, { role: "leader", colour, x, y, x2: end.x, y2: end.y }] : [caption];
  });
}
