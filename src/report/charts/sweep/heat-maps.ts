import { clamp } from "../../../common/collections.ts";
import type { Estimate } from "../../../metrics/measurements.ts";
import { namesOf } from "../cells/cell-rows.ts";
import { fateNote, hasBothVariants, seriesKey } from "../cells/series.ts";
import type { CellDigest, Digest, SweepAxis } from "../digest.ts";
import { forRole, gridFor, panelChart } from "../layout/panels.ts";
import { TOOLTIP, thin } from "../layout/scales.ts";
import { shortenParts, widest } from "../text.ts";
import { type ChartSpec, type Frame, HEADING, type Layer, SMALL } from "../theme.ts";
import { brief, leftOut, NEVER_ROLLS, roughly } from "../wording.ts";
import { type Figure, pointOf, sweepTooltip } from "./figures.ts";
import { LINE, labelsOf, shading, TILE_WIDTH, tileChannel } from "./heat-scales.ts";

const MOST_PANELS = 24;
const MOST_TILES = 1600;
const MOST_IN_LINE = 60;
const LEAST_PANEL_WIDTHS = [190, 330] as const;
const FIGURE = { size: 10 };

/** What every panel of a chart shares. */
interface Tiling {
  axes: readonly SweepAxis[];
  figure: Figure;
  /** The positions kept on the first axis and on the second. */
  columns: number[];
  rows: number[];
  width: number;
  height: number;
}

interface Tile extends Estimate {
  role: "tile";
  column: number;
  row: number;
  text: string[];
  tooltip: string;
}

/** The first path across, the second up, and a panel for each cell's name and each value of any other paths. */
export function heatMaps({ cells, axes }: Digest, figure: Figure, { width, notes }: Frame): ChartSpec {
  const allPanels = [...Map.groupBy(cells, (cell) => seriesKey(cell) + cell.at.slice(2)).values()];
  const shown = thin(allPanels, MOST_PANELS);
  const [columns, rows] = keptValues(axes, MOST_TILES / shown.length);
  const axisWidth = widest(labelsOf(axes[1], rows), SMALL) + 34;
  const grid = gridFor(shown.length, width, clamp(columns.length * TILE_WIDTH, ...LEAST_PANEL_WIDTHS), axisWidth);
  const height = rows.length * clamp(Math.floor(360 / rows.length), 6, 32);
  const tiling: Tiling = { axes, figure, columns, rows, width: grid.panelWidth, height };
  const both = hasBothVariants(cells);
  const panels = shown.map((members) => {
    const [{ variant, build, strategy }] = members;
    const name = shortenParts(
      [...(both ? [variant] : []), build, strategy + fateNote(members)],
      grid.panelWidth,
      HEADING,
    );
    const tiles = members.flatMap((cell) => tileOf(cell, tiling) ?? []);
    const idle = tiles.length === 0 ? [NEVER_ROLLS] : [];
    return { heading: [name, ...pointOf(members[0], axes).slice(2), ...idle], data: tiles };
  });
  const cuts = [
    ...leftOut(shown.length, allPanels.length, "panels, evenly spaced"),
    ...leftOut(columns.length, axes[0].values.length, `values of ${axes[0].path}, evenly spaced`),
    ...leftOut(rows.length, axes[1].values.length, `values of ${axes[1].path}, evenly spaced`),
  ];
  const layers = tileLayers(
    panels.flatMap(({ data }) => data),
    tiling,
  );
  return panelChart(
    { title: `${figure.title}, across the sweep`, notes: [figure.note, ...cuts, ...notes], width },
    { ...grid, height, panels, layers },
  );
}

/** The positions on the first two axes that fit in about this many tiles. */
function keptValues([across, up]: readonly SweepAxis[], tiles: number): [columns: number[], rows: number[]] {
  const keep = ({ values }: SweepAxis, count: number): number[] =>
    thin([...values.keys()], Math.floor(Math.min(count, MOST_IN_LINE)));
  const rows = keep(up, Math.max(tiles / across.values.length, Math.sqrt(tiles)));
  return [keep(across, tiles / rows.length), rows];
}

function tileOf(cell: CellDigest, { axes, figure, columns, rows, width, height }: Tiling): Tile | undefined {
  const [column, row] = [columns.indexOf(cell.at[0]), rows.indexOf(cell.at[1])];
  const estimate = figure.of(cell);
  if (!estimate || column < 0 || row < 0) return undefined;
  const beneath = figure.beneath ? [`† ${roughly(figure.beneath(cell).value)}`] : [];
  const lines = [brief(estimate, figure.unit, 2), ...beneath];
  const room = width / columns.length;
  const fits =
    room >= Math.max(TILE_WIDTH - 8, widest(lines, FIGURE) + 2) && lines.length * LINE <= height / rows.length;
  const tooltip = sweepTooltip(cell, axes, figure, estimate);
  return { role: "tile", ...namesOf(cell), column, row, ...estimate, text: fits ? lines : [], tooltip };
}

function tileLayers(tiles: readonly Tile[], { axes, figure, columns, rows, width, height }: Tiling): Layer[] {
  const encoding = {
    x: tileChannel("column", axes[0], columns, width),
    y: tileChannel("row", axes[1], rows, height),
    tooltip: TOOLTIP,
  };
  const { color, inkFrom } = shading(
    tiles.map(({ value }) => value),
    figure,
  );
  const dy = figure.beneath ? -LINE / 2 : 0;
  const numbers: Layer = {
    mark: { type: "text", fontSize: FIGURE.size, lineHeight: LINE, dy, fill: { expr: inkFrom } },
    encoding: { ...encoding, text: { field: "text" } },
  };
  const colours: Layer = { mark: { type: "rect", style: "outlined" }, encoding: { ...encoding, color } };
  return [colours, ...(tiles.some(({ text }) => text.length > 0) ? [numbers] : [])].map((layer) =>
    forRole("tile", layer),
  );
}
