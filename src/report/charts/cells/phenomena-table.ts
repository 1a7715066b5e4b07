import type { CellDigest } from "../digest.ts";
import { DANGERS, type EntryDigest } from "../entries.ts";
import type { Caption } from "../layout/captions.ts";
import { shorten, widest } from "../text.ts";
import { HEADING, LABEL, PANEL_TITLE, SMALL } from "../theme.ts";
import { inFull, tooltipOf } from "../wording.ts";
import { namesOf } from "./cell-rows.ts";
import { type Corner, columnHeadings, columnWidth } from "./column-headings.ts";

/** One variant's table: a line for each entry and a column for each cell. */
export interface Panel {
  heading: string;
  cells: CellDigest[];
  entries: EntryDigest[];
}

export const WORST_FIRST = DANGERS.toReversed();

type Words = Omit<Caption, "x" | "y">;

interface Line {
  /** In pixels, above it. */
  gap?: number;
  name: Words;
  figure?(cell: CellDigest): Words | undefined;
  entry?: EntryDigest;
}

const LINE = 17;
const WIDEST_NAME = 170;

const TOTALS: Line[] = [
  {
    gap: 4,
    name: { text: "Any phenomenon", bold: true },
    figure: (cell) => ({ text: per100(cell.headlines.phenomena?.value), bold: true, tooltip: tooltipOf(cell) }),
  },
  {
    name: { text: "per 100 delivered", faint: true },
    figure: ({ perPower }) => ({ text: per100(perPower.phenomena), faint: true }),
  },
];

/** The panels one under another, in pixels. */
export function drawTables(
  panels: readonly Panel[],
  width: number,
): { tiles: object[]; captions: Caption[]; height: number } {
  const names = [...TOTALS, ...panels.flatMap(({ entries }) => entries.map(entryLine))].map(({ name }) => name.text);
  const left = Math.min(WIDEST_NAME, widest(names, HEADING)) + 12;
  const tiles: object[] = [];
  const captions: Caption[] = [];
  let top = -LINE;
  for (const panel of panels) {
    const step = columnWidth(panel.cells, width - left);
    const headings = columnHeadings(panel.cells, { left, top: top + LINE, step });
    captions.push(...headings.captions);
    top += headings.height;
    for (const line of linesOf(panel, width)) {
      top += line.gap ?? 0;
      captions.push(...captionsOf(line, panel.cells, { left, top, step }));
      tiles.push(...tilesOf(line, panel.cells, { left, top, step }));
      top += LINE;
    }
  }
  return { tiles, captions, height: top };
}

function linesOf({ heading, entries }: Panel, width: number): Line[] {
  const tables = [...Map.groupBy(entries, ({ table }) => table)].flatMap(([table, members]): Line[] => [
    { gap: 6, name: { text: shorten(`The ${table} table`, width, HEADING), bold: true } },
    ...members.map(entryLine),
  ]);
  return [{ name: { text: heading, ...PANEL_TITLE } }, ...TOTALS, ...tables];
}

function entryLine(entry: EntryDigest): Line {
  const bold = entry.danger === "deadly";
  const text = shorten(bold ? `${entry.entry} †` : entry.entry, WIDEST_NAME, bold ? HEADING : LABEL);
  const figure = (cell: CellDigest): Words | undefined => {
    const rate = cell.metrics[entry.metric];
    if (!rate?.value) return undefined;
    const share = `${entry.entry} (${entry.table}): ${inFull(rate, "chance")} of rolls`;
    return { text: per100(rate.value), tooltip: tooltipOf(cell, share, ...(entry.text ? [entry.text] : [])) };
  };
  return { name: { text, bold, tooltip: entry.text }, figure, entry };
}

function captionsOf({ name, figure }: Line, cells: readonly CellDigest[], { left, top, step }: Corner): Caption[] {
  const y = top + LINE / 2;
  const figures = cells.flatMap((cell, column): Caption[] => {
    const words = figure?.(cell);
    return words ? [{ x: left + (column + 0.5) * step, y, align: "center", size: SMALL.size, ...words }] : [];
  });
  return [{ x: 0, y, ...name }, ...figures];
}

function tilesOf({ entry: shown, figure }: Line, cells: readonly CellDigest[], { left, top, step }: Corner): object[] {
  if (!shown) return [];
  const { table, entry, danger, metric } = shown;
  return cells.flatMap((cell, column) => {
    const tooltip = figure?.(cell)?.tooltip;
    if (!tooltip) return [];
    const box = { left: left + column * step + 1, right: left + (column + 1) * step - 1, top, bottom: top + LINE - 1 };
    const key = WORST_FIRST.indexOf(danger);
    return { ...namesOf(cell), table, entry, danger, ...cell.metrics[metric], key, ...box, tooltip };
  });
}

/** Short enough for the narrowest column. */
function per100(rate: number | undefined): string {
  if (rate === undefined) return "–";
  const times = rate * 100;
  if (times > 0 && times < 0.01) return "<.01";
  if (times >= 1e4) return ">10k";
  if (times === 0 || times >= 9.95) return times.toFixed(0);
  return times.toFixed(times < 0.95 ? 2 : 1);
}
