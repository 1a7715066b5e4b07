import { clamp, groupBy, range } from "../../../common/collections.ts";
import { significant } from "../../../common/format.ts";
import { namesOf } from "../cells/cell-rows.ts";
import { hasBothVariants, seriesKey } from "../cells/series.ts";
import type { CellDigest, Digest, SweepAxis } from "../digest.ts";
import { gridFor, panelChart } from "../layout/panels.ts";
import { labelFrom, largest, roundUp, type Span, TOOLTIP, thin } from "../layout/scales.ts";
import { shorten, shortenParts, widest } from "../text.ts";
import { type ChartSpec, type Frame, HEADING, type Layer, SMALL, shade } from "../theme.ts";
import { brief, leftOut } from "../wording.ts";
import { type Figure, pointOf, sweepTooltip } from "./figures.ts";

const MOST_PANELS = 24;
const MOST_TILES = 1600;
const TILE_WIDTH = 36;
const LEAST_PANEL = 190;
const WIDEST_VALUE = 120;
const LINE = 12;
const SHADES = 8;

/** The first path across, the second up, and a panel for each cell's name and each value of any other paths. */
export function heatMaps({ cells, axes }: Digest, figure: Figure, { width, notes }: Frame): ChartSpec {
  const allPanels = [...groupBy(cells, (cell) => seriesKey(cell) + cell.at.slice(2)).values()];
  const shown = allPanels.slice(0, MOST_PANELS);
  const [columns, rows] = keptValues(axes, MOST_TILES / shown.length);
  const axisWidth = widest(labelsOf(axes[1], rows), SMALL) + 34;
  const grid = gridFor(shown.length, width, clamp(columns.length * TILE_WIDTH, LEAST_PANEL, 330), axisWidth);
  const tileWidth = grid.panelWidth / columns.length;
  const tileHeight = clamp(Math.floor(360 / rows.length), 6, 32);

  const tilesOf = (members: readonly CellDigest[]) =>
    members.flatMap((cell) => {
      const [column, row] = [columns.indexOf(cell.at[0]), rows.indexOf(cell.at[1])];
      const estimate = figure.of(cell);
      if (!estimate || column < 0 || row < 0) return [];
      const beneath = figure.beneath ? [`†${brief(figure.beneath(cell), "chance", 2)}`] : [];
      const lines = [brief(estimate, figure.unit, 2), ...beneath];
      const fits = widest(lines, { size: SMALL.size - 1 }) + 2 <= tileWidth && lines.length * LINE <= tileHeight;
      const tooltip = sweepTooltip(cell, axes, figure, estimate);
      return { ...namesOf(cell), column, row, ...estimate, text: fits ? lines : [], tooltip };
    });
  const both = hasBothVariants(cells);
  const panels = shown.map((members) => {
    const [{ variant, build, strategy }] = members;
    const name = shortenParts([...(both ? [variant] : []), build, strategy], grid.panelWidth, HEADING);
    return { heading: [name, ...pointOf(members[0], axes).slice(2)], data: tilesOf(members) };
  });

  const tiles = panels.flatMap(({ data }) => data);
  const height = tileHeight * rows.length;
  const position = {
    x: channel("column", axes[0], columns, grid.panelWidth),
    y: channel("row", axes[1], rows, height),
    tooltip: TOOLTIP,
  };
  const { color, inkFrom } = shading(
    tiles.map(({ value }) => value),
    figure,
    width - axisWidth,
  );
  const numbers: Layer = {
    mark: {
      type: "text",
      fontSize: SMALL.size - 1,
      lineHeight: LINE,
      dy: figure.beneath ? -LINE / 2 : 0,
      fill: { expr: inkFrom },
    },
    encoding: { ...position, text: { field: "text" } },
  };
  const cuts = [
    ...leftOut(shown.length, allPanels.length, "panels"),
    ...leftOut(columns.length, axes[0].values.length, `values of ${axes[0].path}, evenly spaced`),
    ...leftOut(rows.length, axes[1].values.length, `values of ${axes[1].path}, evenly spaced`),
  ];
  return panelChart(
    { title: `${figure.title}, across the sweep`, notes: [figure.note, ...cuts, ...notes], width },
    {
      ...grid,
      height,
      panels: panels.map((panel) =>
        panel.data.length > 0 ? panel : { heading: [...panel.heading, "never rolls"], data: [{}] },
      ),
      layers: [
        { mark: { type: "rect", ...(tileWidth > 14 && { style: "outlined" }) }, encoding: { ...position, color } },
        ...(tiles.some(({ text }) => text.length > 0) ? [numbers] : []),
      ],
    },
  );
}

/** The positions on the first two axes that fit in about this many tiles. */
function keptValues([across, up]: readonly SweepAxis[], tiles: number): [columns: number[], rows: number[]] {
  const rows = thin([...up.values.keys()], Math.floor(clamp(tiles / across.values.length, Math.sqrt(tiles), 60)));
  return [thin([...across.values.keys()], Math.floor(clamp(tiles / rows.length, 2, 60))), rows];
}

function labelsOf({ values }: SweepAxis, kept: readonly number[]): string[] {
  return kept.map((index) => shorten(values[index], WIDEST_VALUE, SMALL));
}

function channel(field: "column" | "row", axis: SweepAxis, kept: readonly number[], pixels: number) {
  const labels = labelsOf(axis, kept);
  const labelWidth = widest(labels, SMALL) + 6;
  const slanted = field === "column" && labelWidth > Math.max(TILE_WIDTH, pixels / kept.length);
  const room = field === "row" ? LINE + 2 : slanted ? LINE * 2 : labelWidth;
  const every = Math.ceil((room * kept.length) / pixels);
  const positions = [...kept.keys()];
  return {
    field,
    type: "ordinal",
    scale: { domain: positions, reverse: field === "row" },
    axis: {
      title: shorten(axis.path, Math.max(pixels, 110), SMALL),
      values: positions.filter((position) => position % every === 0),
      labelExpr: labelFrom(labels),
      labelAngle: slanted ? -40 : 0,
      domain: false,
      ticks: false,
      labelPadding: 5,
    },
  } as const;
}

/** Round steps of colour, and an expression for text that can be read on each. A gradient's id would vary by run. */
function shading(values: readonly number[], { colour, label, unit }: Figure, width: number) {
  const most = largest(values);
  const least = values.reduce((a, b) => Math.min(a, b), most);
  const step = roundUp(Math.max(most - least, most / 100) / SHADES || 0.1, [1, 2, 5, 10]);
  const first = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(significant(most / step, 9)) - first);
  const shades = range(0, count - 1).map((index) => shade(colour, index, count));
  const edge = (index: number): number => significant((first + index) * step, 9);
  const domain: Span = [edge(0), edge(count)];
  const dark = shades.findIndex(({ ink }) => ink !== shades[0].ink);
  return {
    color: {
      field: "value",
      type: "quantitative",
      scale: { type: "quantize", domain, range: shades.map((one) => one.colour), nice: false, zero: false },
      legend: {
        title: label,
        format: unit === "chance" ? "~%" : ",~f",
        direction: "horizontal",
        gradientLength: Math.min(width, 340),
        gradientThickness: 10,
      },
    },
    inkFrom: `datum.value >= ${edge(dark)} ? '${shades[dark].ink}' : '${shades[0].ink}'`,
  } as const;
}
