import { sum } from "../../../common/collections.ts";
import { shortenParts, widest } from "../text.ts";
import { HEADING, LABEL, SMALL } from "../theme.ts";
import type { Caption } from "./captions.ts";
import type { Spot } from "./labels.ts";
import { largest, type Span } from "./scales.ts";

/** A column of figures to the right of the plot. */
export interface Column<Item> {
  /** One string a line. */
  heading: string[];
  text(item: Item): string;
  bold?: boolean;
  /** Left out when the chart is narrow. */
  extra?: boolean;
}

export interface RowPlan<Item> {
  /** Items under a heading each. An empty heading takes no room. */
  groups: [heading: string, items: readonly Item[]][];
  /** The parts of a row's name. */
  name(item: Item): string[];
  tooltip(item: Item): string;
  columns: Column<Item>[];
  width: number;
  /** Of what is drawn in a row, in pixels. */
  barHeight?: number;
  /** The room for names, when it must match another panel's or a long name's. */
  nameWidth?: number;
}

export interface Row<Item> {
  item: Item;
  top: number;
  middle: number;
  bottom: number;
}

export interface RowLayout<Item> {
  rows: Row<Item>[];
  /** The pixels left for bars, between the names and the figures. */
  plot: Span;
  height: number;
  captions: Caption[];
}

/** Under this width, a row's name goes above its bar. */
const NARROW = 660;
const WIDEST_NAME_SHARE = 0.3;
const COLUMN_GAP = 14;
const ROW_GAP = 6;
const LINE = 13;
const NAME_LINE = 17;
const HEADING_LINE = 26;

export function nameWidthFor(names: readonly string[][], width: number): number {
  const shortened = names.map((parts) => shortenParts(parts, width * WIDEST_NAME_SHARE, LABEL));
  return widest(shortened, LABEL) + 1;
}

/** Lays out a table whose rows each hold a name, room for a bar, and figures. */
export function layOutRows<Item>(plan: RowPlan<Item>): RowLayout<Item> {
  const { groups, name, tooltip, width } = plan;
  const narrow = width < NARROW;
  const items = groups.flatMap(([, members]) => members);
  const nameWidth = narrow ? width : (plan.nameWidth ?? nameWidthFor(items.map(name), width));
  const columns = plan.columns.filter(({ extra }) => !(narrow && extra));
  const headingHeight = largest(columns.map(({ heading }) => heading.length)) * LINE;
  const { rows, headings, height } = stackRows(plan, headingHeight, narrow ? NAME_LINE : 0);
  const names = rows.map(({ item, top, middle }): Caption => {
    const y = narrow ? top - NAME_LINE / 2 : middle;
    return { text: shortenParts(name(item), nameWidth, LABEL), x: 0, y, tooltip: tooltip(item) };
  });
  const widths = columns.map((column) => columnWidth(column, items));
  const plot: Span = [narrow ? 0 : nameWidth + COLUMN_GAP, width - sum(widths)];
  const figures = columns.flatMap((column, index) =>
    columnCaptions(column, rows, { x: plot[1] + sum(widths.slice(0, index + 1)), y: headingHeight }),
  );
  return { rows, plot, height, captions: [...headings, ...names, ...figures] };
}

function stackRows<Item>(
  { groups, name, barHeight = 18 }: RowPlan<Item>,
  below: number,
  nameHeight: number,
): { rows: Row<Item>[]; headings: Caption[]; height: number } {
  const rows: Row<Item>[] = [];
  const headings: Caption[] = [];
  // The first group's heading stands level with the columns' last line.
  let y = Math.max(0, below + ROW_GAP - (groups[0][0] ? HEADING_LINE : 0));
  for (const [text, members] of groups) {
    if (text) {
      headings.push({ text, x: 0, y: y + HEADING_LINE / 2 + 1, bold: true });
      y += HEADING_LINE;
    }
    const families = members.map((item) => name(item)[0]);
    for (const [index, item] of members.entries()) {
      // Rows whose names begin alike stand together.
      const startsFamily = index > 0 && families[index] !== families[index - 1];
      const top = y + nameHeight + (startsFamily ? ROW_GAP : 0);
      rows.push({ item, top, middle: top + barHeight / 2, bottom: top + barHeight });
      y = top + barHeight + ROW_GAP;
    }
  }
  return { rows, headings, height: y };
}

function columnWidth<Item>({ heading, text, bold }: Column<Item>, items: readonly Item[]): number {
  return Math.max(widest(heading, SMALL), widest(items.map(text), bold ? HEADING : LABEL)) + COLUMN_GAP;
}

/** `corner` is the bottom right of the column's heading. */
function columnCaptions<Item>(column: Column<Item>, rows: readonly Row<Item>[], corner: Spot): Caption[] {
  const { heading, bold } = column;
  const aligned = { x: corner.x, align: "right" } as const;
  const lineAt = (line: number): number => corner.y - (heading.length - line - 0.5) * LINE;
  return [
    ...heading.map((text, line) => ({ text, ...aligned, y: lineAt(line), size: SMALL.size, faint: true })),
    ...rows.map(({ item, middle }) => ({ text: column.text(item), ...aligned, y: middle, bold })),
  ];
}
