import { clamp } from "../../../common/collections.ts";
import { namesOf } from "../cells/cell-rows.ts";
import { type BuildPanel, type Series, seriesByBuild } from "../cells/series.ts";
import { dotOf, TRADEOFF_NOTE, TRADEOFF_TITLE } from "../cells/tradeoff.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { type Line, lineChart } from "../layout/lines.ts";
import { largest, roundUp, thin } from "../layout/scales.ts";
import { scatterChart } from "../layout/scatter.ts";
import type { ScatterPanel } from "../layout/scatter-plot.ts";
import type { ChartSpec, Frame } from "../theme.ts";
import { isSampled, leftOut } from "../wording.ts";
import { type Figure, pointOf, sweepTooltip } from "./figures.ts";

/** Across all the lines of a chart. */
const MOST_POINTS = 1200;
const POINTS_PER_LINE = [12, 100] as const;

/** The series of a sweep over one path, thinned to what can be seen. */
function thinnedSeries(digest: Digest): { panels: BuildPanel[]; notes: string[] } {
  const [{ values }] = digest.axes;
  const panels = seriesByBuild(digest);
  const most = Math.floor(clamp(MOST_POINTS / panels.flatMap(({ series }) => series).length, ...POINTS_PER_LINE));
  const thinned = (series: Series): Series => ({
    ...series,
    cells: thin(
      series.cells.toSorted((a, b) => a.at[0] - b.at[0]),
      most,
    ),
  });
  return {
    panels: panels.map(({ heading, series }) => ({ heading, series: series.map(thinned) })),
    notes: leftOut(most, values.length, "swept values, evenly spaced"),
  };
}

export function sweepLines(digest: Digest, figure: Figure, { width, notes }: Frame): ChartSpec {
  const [{ path, values, isNumeric }] = digest.axes;
  const steps = values.map((value, index) => (isNumeric ? Number(value) : index));
  const pointsOf = (cell: CellDigest): Line["points"] => {
    const estimate = figure.of(cell);
    if (!estimate) return [];
    const tooltip = sweepTooltip(cell, digest.axes, figure, estimate);
    return [{ ...namesOf(cell), step: steps[cell.at[0]], ...estimate, tooltip }];
  };
  const thinned = thinnedSeries(digest);
  const panels = thinned.panels.map(({ heading, series }) => ({
    heading,
    lines: series
      .map(({ cells, ...look }) => ({ ...look, points: cells.flatMap(pointsOf) }))
      .filter(({ points }) => points.length > 0),
  }));
  const points = panels.flatMap(({ lines }) => lines.flatMap((line) => line.points));
  const bands = points.some(isSampled) ? " Bands are 95% intervals." : "";
  return lineChart(
    { title: `${figure.title}, by ${path}`, notes: [figure.note + bands, ...thinned.notes, ...notes], width },
    {
      panels,
      x: {
        title: path,
        domain: [steps[0], steps[steps.length - 1]],
        whole: steps.every(Number.isInteger),
        names: isNumeric ? undefined : values,
      },
      y: { title: figure.label, unit: figure.unit, domain: [0, roundUp(largest(points.map(({ high }) => high)))] },
    },
  );
}

/** Death against delivery, with a trail for each strategy as the path moves. */
export function sweepTrails(digest: Digest, { width, notes }: Frame): ChartSpec {
  const [{ path, values }] = digest.axes;
  const thinned = thinnedSeries(digest);
  const panelOf = ({ heading, series }: BuildPanel): ScatterPanel => {
    const walks = series.map((one) => {
      const dots = one.cells.map((cell) => dotOf(cell, one, pointOf(cell, digest.axes)));
      dots[dots.length - 1].label = one.label;
      return { colour: one.colour, dashed: one.dashed, points: dots };
    });
    return { heading, trails: walks, dots: walks.flatMap(({ points }) => points) };
  };
  const reading = `Each trail follows ${path} from ${values[0]} to ${values.at(-1)}, and ends in a large dot.`;
  return scatterChart(
    { title: TRADEOFF_TITLE, notes: [TRADEOFF_NOTE, reading, ...thinned.notes, ...notes], width },
    thinned.panels.map(panelOf),
  );
}
