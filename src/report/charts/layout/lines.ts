import type { Estimate } from "../../../metrics/measurements.ts";
import { shorten, widest } from "../text.ts";
import { type ChartSpec, type Layer, SMALL, type Titling } from "../theme.ts";
import { isSampled } from "../wording.ts";
import { dodge, LABEL_HEIGHT } from "./labels.ts";
import { forRole, gridFor, PANEL_CAPTIONS, PANEL_LEADERS, panelChart } from "./panels.ts";
import { asColour, labelFrom, largest, type Measure, measured, project, type Span, TOOLTIP, thin } from "./scales.ts";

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

/** Lines with interval bands, each named at its end. */
export function lineChart(titling: Required<Titling>, { panels, x, y }: LinePlan): ChartSpec {
  const lines = panels.flatMap((panel) => panel.lines);
  const labelOf = ({ label, figure }: Line): string =>
    shorten(label, Math.min(WIDEST_LABEL, titling.width / 4), SMALL) + (figure ? ` ${figure}` : "");
  const labelWidth = widest(lines.map(labelOf), SMALL) + LEADER + INSET;
  const grid = gridFor(panels.length, titling.width, LEAST_PLOT + labelWidth);
  const height = Math.max(
    panels.length === 1 ? grid.panelWidth * 0.4 : 0,
    LEAST_HEIGHT,
    largest(panels.map((panel) => panel.lines.length)) * LABEL_HEIGHT,
  );
  const across: Span = [INSET, grid.panelWidth - labelWidth];
  const up: Span = [Math.round(height), 0];

  const dataOf = (members: readonly Line[]): object[] => {
    const ends = members.map(({ points }) => points[points.length - 1]);
    const endHeights = ends.map(({ value }) => project(value, y.domain, up));
    const labelHeights = dodge(endHeights, up[0] - INSET);
    return members.flatMap((line, series) => {
      const { colour, dashed, label } = line;
      const spot = { x: across[1] + LEADER + INSET, y: labelHeights[series] };
      const end = { x2: project(ends[series].step, x.domain, across) + 4, y2: endHeights[series] };
      return [
        ...line.points.map((point) => ({ role: "point", series, label, colour, dashed, ...point })),
        { role: "leader", colour, x: spot.x - 3, y: spot.y, ...end },
        { role: "caption", text: labelOf(line), size: SMALL.size, ...spot, tooltip: ends[series].tooltip },
      ];
    });
  };

  const encoding = { x: stepChannel(x, across), y: measured("value", y, up), color: asColour("colour") };
  const detail = { field: "series", type: "nominal" } as const;
  const band: Layer = {
    mark: { type: "area", opacity: 0.2 },
    encoding: { ...encoding, y: { ...measured("low", y, up), stack: null }, y2: { field: "high" }, detail },
  };
  const strokeDash = { condition: { test: "datum.dashed", value: [5, 3] }, value: [1, 0] };
  const size = lines.some(({ points }) => points.length > 20) ? 10 : 26;
  const layers: Layer[] = [
    ...(lines.some(({ points }) => points.some(isSampled)) ? [band] : []),
    { mark: { type: "line", strokeWidth: 2 }, encoding: { ...encoding, detail, strokeDash } },
    { mark: { type: "circle", size, opacity: 1, ...HOVER_MARGIN }, encoding: { ...encoding, tooltip: TOOLTIP } },
  ];
  return panelChart(titling, {
    ...grid,
    height: up[0],
    panels: panels.map(({ heading, lines: members }) => ({ heading: [heading], data: dataOf(members) })),
    layers: [PANEL_LEADERS, ...layers.map((layer) => forRole("point", layer)), PANEL_CAPTIONS],
  });
}

/** An unseen outline that makes a small point easy to hover over. */
const HOVER_MARGIN = { stroke: "#000000", strokeOpacity: 0, strokeWidth: 8 };

function stepChannel({ title, domain, whole, names }: LinePlan["x"], pixels: Span) {
  const length = pixels[1] - pixels[0];
  const channel = measured("step", { title: shorten(title, length, SMALL), unit: "mean", domain }, pixels);
  const axis = { ...channel.axis, grid: false, format: ",~f", tickCount: Math.floor(length / 36) };
  if (!names) return { ...channel, axis: { ...axis, ...(whole && { tickMinStep: 1 }) } };
  const labels = names.map((name) => shorten(name, WIDEST_LABEL, SMALL));
  const values = thin([...names.keys()], Math.max(2, Math.floor(length / 24)));
  const upright = widest(labels, SMALL) * 1.5 < length / (names.length - 1);
  const labelAngle = upright ? 0 : -40;
  return {
    ...channel,
    axis: { ...axis, values, labelExpr: labelFrom(labels), labelAngle, labelOverlap: false, labelFlush: upright },
  };
}
