import { sum } from "../../../common/collections.ts";
import { shorten, shortenParts, widest } from "../text.ts";
import { HEADING, LABEL, SMALL } from "../theme.ts";
import type { Caption } from "./captions.ts";
import type { Span } from "./scales.ts";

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
  const needed = widest(
    names.map((parts) => shortenParts(parts, width * WIDEST_NAME_SHARE, LABEL)),
    LABEL,
  );
  return needed + 1;
}

/** Lays out a table whose rows each hold a name, room for a bar, and figures. */
export function layOutRows<Item>(plan: RowPlan<Item>): RowLayout<Item> {
  const { groups, name, tooltip, width, barHeight = 18 } = plan;
  const narrow = width < NARROW;
  const items = groups.flatMap(([, members]) => members);
  const nameWidth = narrow ? width : (plan.nameWidth ?? nameWidthFor(items.map(name), width));
  const columns = plan.columns.filter(({ extra }) => !(narrow && extra));
  const widths = columns.map(
    ({ heading, text, bold }) =>
      Math.max(widest(heading, SMALL), widest(items.map(text), bold ? HEADING : LABEL)) + COLUMN_GAP,
  );
  const plot: Span = [narrow ? 0 : nameWidth + COLUMN_GAP, width - sum(widths)];
  const edges = widths.map((_, index) => plot[1] + sum(widths.slice(0, index + 1)));

  const headingLines = Math.max(0, ...columns.map(({ heading }) => heading.length));
  const captions = columns.flatMap(({ heading }, column) =>
    heading.map((text, line): Caption => {
      const y = (headingLines - heading.length + line + 0.5) * LINE;
      return { text, x: edges[column], y, align: "right", size: SMALL.size, faint: true };
    }),
  );
  const rows: Row<Item>[] = [];
  // The first group's heading stands level with the columns' last line.
  let y = Math.max(0, headingLines * LINE + ROW_GAP - (groups[0]?.[0] ? HEADING_LINE : 0));
  for (const [heading, members] of groups) {
    if (heading) {
      y += HEADING_LINE;
      captions.push({ text: shorten(heading, plot[1], HEADING), x: 0, y: y - HEADING_LINE / 2 + 1, bold: true });
    }
    for (const item of members) {
      const top = y + (narrow ? NAME_LINE : 0);
      const middle = top + barHeight / 2;
      const text = shortenParts(name(item), nameWidth, LABEL);
      captions.push({ text, x: 0, y: narrow ? y + NAME_LINE / 2 : middle, tooltip: tooltip(item) });
      captions.push(
        ...columns.map(
          ({ text, bold }, column): Caption => ({
            text: text(item),
            x: edges[column],
            y: middle,
            align: "right",
            bold,
          }),
        ),
      );
      rows.push({ item, top, middle, bottom: top + barHeight });
      y = top + barHeight + ROW_GAP;
    }
  }
  return { rows, plot, height: y, captions };
}
