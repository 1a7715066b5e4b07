import { clamp } from "../../../common/collections.ts";
import { shorten } from "../text.ts";
import { type ChartSpec, HEADING, type Layered, type Titling, titled } from "../theme.ts";
import { LABEL_HEIGHT } from "./labels.ts";
import { gridFor, panelChart } from "./panels.ts";
import { largest, project, roundUp, type Span } from "./scales.ts";
import { type Dot, type Plot, type ScatterPanel, scatterData, scatterLayers } from "./scatter-plot.ts";

/** Of a panel, which needs more room the more labels it has. */
const LEAST_WIDTHS = [210, 330] as const;
const WIDTH_PER_LABEL = 50;
const DOT_WIDTH = 11;
/** Leaves room for each panel's own y axis, two panels across. */
const ZOOMED_WIDTH_SHARE = 0.41;
const DELIVERY_STEPS = 20;

/** Death against delivery, in panels that share their scales, with the dots named where they stand. */
export function scatterChart(titling: Required<Titling>, panels: readonly ScatterPanel[]): ChartSpec {
  const dots = panels.flatMap((panel) => panel.dots);
  const grid = gridFor(panels.length, titling.width, clamp(mostLabels(panels) * WIDTH_PER_LABEL, ...LEAST_WIDTHS));
  const height = heightFor(panels, grid.panelWidth);
  const plot: Plot = { width: grid.panelWidth, height, deliveries: [0, 1], deaths: deathsOf(dots) };
  // With enough trials every interval hides behind its dot.
  const whiskers = dots.some(
    ({ bounds }) => bounds && project(bounds[1] - bounds[0], plot.deaths, [0, height]) > DOT_WIDTH,
  );
  const whiskerNote = whiskers ? ["A line through a dot is the 95% interval on death."] : [];
  return panelChart(
    { ...titling, notes: titling.notes.toSpliced(1, 0, ...whiskerNote) },
    {
      ...grid,
      height,
      panels: panels.map((panel) => ({ heading: [panel.heading], data: scatterData(panel, plot) })),
      layers: scatterLayers(plot, { whiskers, trails: panels.some(({ trails }) => trails) }),
    },
  );
}

/** The same for exact values, with each panel's axes fitted to its own dots. */
export function zoomedScatterChart(titling: Required<Titling>, panels: readonly ScatterPanel[]): ChartSpec {
  const columns = Math.min(2, panels.length);
  const width = Math.round((titling.width * ZOOMED_WIDTH_SHARE * 2) / columns);
  const height = heightFor(panels, width);
  const concat = panels.map((panel): Layered => {
    const plot: Plot = { width, height, deliveries: deliveriesOf(panel.dots), deaths: deathsOf(panel.dots) };
    return {
      title: { text: shorten(panel.heading, width, HEADING), fontSize: HEADING.size, offset: 4 },
      width,
      height,
      data: { values: scatterData(panel, plot) },
      layer: scatterLayers(plot, { whiskers: false, trails: true }),
    };
  });
  return { ...titled(titling), columns, concat };
}

function mostLabels(panels: readonly ScatterPanel[]): number {
  return largest(panels.map(({ dots }) => dots.filter(({ label }) => label !== undefined).length));
}

function heightFor(panels: readonly ScatterPanel[], width: number): number {
  return Math.round(clamp(mostLabels(panels) * (LABEL_HEIGHT + 4), Math.max(260, width / 2), 720));
}

function deathsOf(dots: readonly Dot[]): Span {
  return [0, roundUp(largest(dots.map(({ death, bounds }) => bounds?.[1] ?? death)))];
}

/** From the round share under the least to the one over the most. */
function deliveriesOf(dots: readonly Dot[]): Span {
  const steps = dots.map(({ delivery }) => delivery * DELIVERY_STEPS);
  const [least, most] = [Math.ceil(Math.min(...steps)) - 1, Math.floor(Math.max(...steps)) + 1];
  return [Math.max(0, least / DELIVERY_STEPS), Math.min(1, most / DELIVERY_STEPS)];
}
