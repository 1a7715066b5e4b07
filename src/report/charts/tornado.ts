import { range } from "../../common/collections.ts";
import { type CellName, cellLabel, formatValue } from "../../scenario/cell.ts";
import { type Caption, captionLayer } from "./layout/captions.ts";
import { changeAxis, colourOf, signed, unitOf } from "./layout/changes.ts";
import { asIs, barChannels, largest, type Span, TOOLTIP, thin } from "./layout/scales.ts";
import { shorten } from "./text.ts";
import { type ChartSpec, COLOURS, LABEL, type Layer, PANEL_TITLE, SMALL, titled } from "./theme.ts";
import { FLOOR, leftOut } from "./wording.ts";

/** What reading one ruling another way does to one cell: each figure is a change. */
export interface ChartedRuling extends Omit<CellName, "point">, Partial<Pick<CellName, "point">> {
  ruling: string;
  value: unknown;
  death: number;
  delivery: number;
  corruption: number;
}

const PANELS = { death: "Death", delivery: "Needs met", corruption: "Corruption Points" } as const;
type Effect = keyof typeof PANELS;
const EFFECTS = Object.keys(PANELS) as Effect[];

const NAME_WIDTH = 290;
const PANEL_WIDTH = 140;
const FIGURE_WIDTH = 90;
const WIDTH = NAME_WIDTH + EFFECTS.length * (PANEL_WIDTH + FIGURE_WIDTH);
const ROW = 32;
const BAR = 14;
const MOST_DOTS = 40;

/** A row for each ruling and alternative, in the order first given, which should be by effect. */
export function tornadoChart(effects: readonly ChartedRuling[]): ChartSpec {
  const rows = [...Map.groupBy(effects, ({ ruling, value }) => JSON.stringify([ruling, value])).values()];
  const names = rows.flatMap(([{ ruling, value }], row): Caption[] => [
    { text: shorten(ruling, NAME_WIDTH - 12, LABEL), x: 0, y: middleOf(row) - 6 },
    {
      text: shorten(`as ${formatValue(value)}`, NAME_WIDTH - 12, SMALL),
      x: 0,
      y: middleOf(row) + 7,
      size: SMALL.size,
      faint: true,
    },
  ]);
  const notes = [
    "The change when one ruling is read another way. Each dot is a cell, the bar spans them, and the figure is the " +
      "largest. Chances change in percentage points.",
    FLOOR,
    ...leftOut(MOST_DOTS, largest(rows.map(({ length }) => length)), "cells as dots"),
  ];
  return {
    ...titled({ title: "Which rulings matter most", notes, width: WIDTH }),
    width: WIDTH,
    height: middleOf(rows.length) - ROW / 2,
    layer: [
      stripes(rows.length),
      ...EFFECTS.map((effect, index) => effectPanel(rows, effect, index)),
      captionLayer(names),
    ],
    resolve: { scale: { x: "independent" } },
  };
}

function middleOf(row: number): number {
  return (row + 0.5) * ROW;
}

/** Shades every other row, to carry the eye from a name to its figures. */
function stripes(count: number): Layer {
  const shaded = range(0, count - 1).filter((row) => row % 2 === 0);
  return {
    data: { values: shaded.map((row) => ({ top: row * ROW, bottom: (row + 1) * ROW })) },
    mark: { type: "rect", color: COLOURS.miss, opacity: 0.18, x: -6, x2: WIDTH },
    encoding: { y: asIs("top"), y2: { field: "bottom" } },
  };
}

function effectPanel(rows: readonly ChartedRuling[][], effect: Effect, index: number): Layer {
  const left = NAME_WIDTH + index * (PANEL_WIDTH + FIGURE_WIDTH);
  const pixels: Span = [left, left + PANEL_WIDTH];
  const unit = unitOf(effect);
  const sorted = rows.map((cells) => cells.toSorted((a, b) => a[effect] - b[effect]));
  const bars = sorted.map((cells, row) => ({
    ruling: cells[0].ruling,
    effect,
    tooltip: `${cells[0].ruling} as ${formatValue(cells[0].value)}`,
    fall: Math.min(0, cells[0][effect]),
    rise: Math.max(0, cells[cells.length - 1][effect]),
    top: middleOf(row) - BAR / 2,
    bottom: middleOf(row) + BAR / 2,
  }));
  const dots = sorted.flatMap((cells, row) =>
    thin(cells, MOST_DOTS)
      .filter((cell) => cell[effect] !== 0)
      .map((cell) => ({
        change: cell[effect],
        middle: middleOf(row),
        tooltip: `${cellLabel({ point: {}, ...cell })}\n${PANELS[effect]}: ${signed(cell[effect], unit)}`,
      })),
  );
  const figures = bars.map(({ fall, rise }, row): Caption => {
    const change = -fall > rise ? fall : rise;
    return { text: signed(change, unit), x: pixels[1] + 6, y: middleOf(row), size: SMALL.size, faint: change === 0 };
  });
  const heading: Caption = { text: PANELS[effect], x: left, y: -12, size: PANEL_TITLE.size, bold: true };
  const { x, zero } = changeAxis(
    bars.flatMap(({ fall, rise }) => [fall, rise]),
    unit,
    pixels,
  );
  const color = colourOf(effect);
  return {
    layer: [
      {
        data: { values: bars },
        mark: { type: "rect", color, opacity: 0.4 },
        encoding: barChannels(x("fall"), "rise"),
      },
      zero,
      {
        data: { values: dots },
        mark: { type: "circle", color, size: 30, opacity: 1 },
        encoding: { x: x("change"), y: asIs("middle"), tooltip: TOOLTIP },
      },
      captionLayer([heading, ...figures]),
    ],
  };
}
