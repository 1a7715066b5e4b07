import { shorten } from "../text.ts";
import { type ChartSpec, HEADING, type Layer, type Titling, titled } from "../theme.ts";
import { CAPTIONS } from "./captions.ts";
import { asColour, asIs, labelFrom } from "./scales.ts";

const GAP = 24;
/** The room that a y axis and its title take. */
const AXIS_WIDTH = 56;

export interface Grid {
  columns: number;
  panelWidth: number;
}

/** As many panels across as fit at `least` pixels each, in rows of even length. */
export function gridFor(count: number, width: number, least: number, axisWidth = AXIS_WIDTH): Grid {
  const fit = Math.max(1, Math.floor((width - axisWidth + GAP) / (least + GAP)));
  const columns = Math.ceil(count / Math.ceil(count / fit));
  return { columns, panelWidth: Math.floor((width - axisWidth + GAP) / columns) - GAP };
}

/** A layer that draws only the data of one `role`. */
export function forRole(role: string, layer: Layer): Layer {
  return { transform: [{ filter: { field: "role", equal: role } }], ...layer };
}

export const PANEL_CAPTIONS = forRole("caption", CAPTIONS);

export const PANEL_LEADERS = forRole("leader", {
  mark: "rule",
  encoding: { x: asIs("x"), y: asIs("y"), x2: { field: "x2" }, y2: { field: "y2" }, color: asColour("colour") },
});

/** A line for each `series`, dashed where its data say so. */
export const SERIES = {
  detail: { field: "series", type: "nominal" } as const,
  strokeDash: { condition: { test: "datum.dashed", value: [5, 3] }, value: [1, 0] },
};

export interface Panels extends Grid {
  /** Each panel's heading, a string a line, and its data. */
  panels: { heading: string[]; data: object[] }[];
  height: number;
  layers: Layer[];
}

/** Small charts that share their scales. */
export function panelChart(titling: Titling, { panels, columns, panelWidth, height, layers }: Panels): ChartSpec {
  const headings = panels.map(({ heading }) => heading.map((line) => shorten(line, panelWidth, HEADING)));
  return {
    ...titled(titling),
    // The bare datum keeps a panel that has nothing to draw.
    data: { values: panels.flatMap(({ data }, panel) => [{}, ...data].map((datum) => ({ panel, ...datum }))) },
    facet: { field: "panel", type: "ordinal", header: { title: null, labelExpr: labelFrom(headings) } },
    columns,
    spacing: GAP,
    spec: { width: panelWidth, height, layer: layers },
    resolve: { axis: { x: "independent" } },
  };
}
