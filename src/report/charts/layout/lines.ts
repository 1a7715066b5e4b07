import type { Estimate } from "../../../metrics/measurements.ts";
import { shorten, widest } from "../text.ts";
import { type ChartSpec, type Layer, SMALL, type Titling } from "../theme.ts";
import { isSampled } from "../wording.ts";
import { dodge, LABEL_HEIGHT } from "./labels.ts";
import { forRole, gridFor, PANEL_CAPTIONS, PANEL_LEADERS, panelChart, SERIES } from "./panels.ts";
import {
  asColour,
  labelFrom,
  largest,
  type Measure,
  measured,
  type Position,
  project,
  type Span,
  TOOLTIP,
  thin,
} from "./scales.ts";

export interface Line {
  label: string;
  /** A figure to print after the label. */
  figure?: string;
  colour: string;
  dashed: boolean;
  points: (Estimate & { step: number; tooltip: string })[];
}

export interface LinePlan {
  panels: { heading: string; lines: Line[] }[];
  /** With `names`, steps are positions in that list. */
  x: { title: string; domain: Span; whole: boolean; names?: string[] };
  y: Measure;
}

const LEAST_PLOT = 190;
const LEAST_HEIGHT = 220;
const WIDEST_LABEL = 130;
const LEADER = 14;
const INSET = 6;

/** An unseen outline that makes a small point easy to hover over. */
const HOVER_MARGIN = { stroke: "#000000", strokeOpacity: 0, strokeWidth: 8 };

interface Plot extends Pick<LinePlan, "x" | "y"> {
  across: Span;
  up: Span;
  labelOf(line: Line): string;
}

/** Lines with interval bands, each named at its end. */
export function lineChart(titling: Required<Titling>, { panels, x, y }: LinePlan): ChartSpec {
  const lines = panels.flatMap((panel) => panel.lines);
  const labelOf = ({ label, figure }: Line): string =>
    shorten(label, Math.min(WIDEST_LABEL, titling.width * 0.3), SMALL) + (figure ? `: ${figure}` : "");
  const labelWidth = widest(lines.map(labelOf), SMALL) + LEADER + INSET;
  const grid = gridFor(panels.length, titling.width, LEAST_PLOT + labelWidth);
  const mostLines = largest(panels.map((panel) => panel.lines.length));
  const height = Math.round(Math.max(LEAST_HEIGHT, grid.panelWidth * 0.4, mostLines * LABEL_HEIGHT));
  const plot: Plot = { x, y, across: [INSET, grid.panelWidth - labelWidth], up: [height, 0], labelOf };
  return panelChart(titling, {
    ...grid,
    height,
    panels: panels.map((panel) => ({ heading: [panel.heading], data: dataOf(panel.lines, plot) })),
    layers: [PANEL_LEADERS, ...markLayers(lines, plot).map((layer) => forRole("point", layer)), PANEL_CAPTIONS],
  });
}

function dataOf(lines: readonly Line[], { x, y, across, up, labelOf }: Plot): object[] {
  const ends = lines.map(({ points }) => points[points.length - 1]);
  const endHeights = ends.map(({ value }) => project(value, y.domain, up));
  const labelHeights = dodge(endHeights, up[0] - INSET);
  return lines.flatMap((line, series) => {
    const { colour, dashed } = line;
    const spot = { x: across[1] + LEADER + INSET, y: labelHeights[series] };
    const end = { x2: project(ends[series].step, x.domain, across) + 4, y2: endHeights[series] };
    return [
      ...line.points.map((point) => ({ role: "point", series, colour, dashed, ...point })),
      { role: "leader", colour, x: spot.x - 3, y: spot.y, ...end },
      { role: "caption", text: labelOf(line), size: SMALL.size, ...spot, tooltip: ends[series].tooltip },
    ];
  });
}

function markLayers(lines: readonly Line[], { x, y, across, up }: Plot): Layer[] {
  const encoding = { x: stepChannel(x, across), y: measured("value", y, up), color: asColour("colour") };
  const band: Layer = {
    mark: { type: "area", opacity: lines.length > 12 ? 0.08 : 0.18 },
    encoding: {
      ...encoding,
      y: measured("low", y, up),
      y2: { field: "high" },
      detail: SERIES.detail,
    },
  };
  const size = lines.some(({ points }) => points.length > 20) ? 4 : 26;
  return [
    ...(lines.some(({ points }) => points.some(isSampled)) ? [band] : []),
    { mark: "line", encoding: { ...encoding, ...SERIES } },
    { mark: { type: "circle", size, opacity: 1, ...HOVER_MARGIN }, encoding: { ...encoding, tooltip: TOOLTIP } },
  ];
}

function stepChannel({ title, domain, whole, names }: LinePlan["x"], pixels: Span): Position {
  const length = pixels[1] - pixels[0];
  const measure: Measure = { title: shorten(title, length, SMALL), unit: "mean", domain };
  if (!names) {
    const ticks = { tickCount: Math.floor(length / 36), ...(whole && { tickMinStep: 1 }) };
    return measured("step", measure, pixels, { grid: false, format: ",~f", ...ticks });
  }
  const labels = names.map((name) => shorten(name, Math.min(WIDEST_LABEL, length / 2), SMALL));
  const upright = widest(labels, SMALL) * 1.5 < length / (names.length - 1);
  return measured("step", measure, pixels, {
    grid: false,
    values: thin([...names.keys()], Math.max(2, Math.floor(length / 24))),
    labelExpr: labelFrom(labels),
    labelAngle: upright ? 0 : -40,
    labelFlush: upright,
    labelOverlap: false,
  });
}
