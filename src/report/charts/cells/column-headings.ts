import { clamp } from "../../../common/collections.ts";
import type { CellDigest } from "../digest.ts";
import type { Caption } from "../layout/captions.ts";
import { drawable, shortenParts, widest } from "../text.ts";
import { SMALL } from "../theme.ts";
import { tooltipOf } from "../wording.ts";
import { rowName } from "./cell-rows.ts";

/** Where a row of columns begins, and the width of each. */
export interface Corner {
  left: number;
  top: number;
  step: number;
}

const LINE = 14;
const WIDEST_SLANTED = 190;
const SLANT = 50;
const SLANT_RADIANS = (SLANT * Math.PI) / 180;
const COLUMN_WIDTHS = [32, 150] as const;

/** The width of each cell's column, so that the columns and their headings fit in `room` if they can. */
export function columnWidth(cells: readonly CellDigest[], room: number): number {
  const within = (pixels: number): number => Math.floor(clamp(pixels / cells.length, ...COLUMN_WIDTHS));
  if (fitsUpright(cells, within(room))) return within(room);
  return within(room - widest(slantedNames(cells), SMALL) * Math.cos(SLANT_RADIANS));
}

function fitsUpright(cells: readonly CellDigest[], step: number): boolean {
  return widest(cells.flatMap(rowName), SMALL) <= step - 4;
}

function slantedNames(cells: readonly CellDigest[]): string[] {
  return cells.map((cell) => shortenParts(rowName(cell), WIDEST_SLANTED, SMALL));
}

/** A heading for each cell's column: the build over the strategy where both fit, and otherwise slanted. */
export function columnHeadings(
  cells: readonly CellDigest[],
  { left, top, step }: Corner,
): { captions: Caption[]; height: number } {
  const caption = (column: number, text: string, y: number): Caption => ({
    text,
    x: left + (column + 0.5) * step,
    y,
    size: SMALL.size,
    tooltip: tooltipOf(cells[column]),
  });
  if (fitsUpright(cells, step)) {
    const captions = cells.flatMap(({ build, strategy }, column): Caption[] => [
      { ...caption(column, drawable(build), top + LINE * 0.5), align: "center", faint: true },
      { ...caption(column, drawable(strategy), top + LINE * 1.5), align: "center" },
    ]);
    return { captions, height: LINE * 2 + 2 };
  }
  const names = slantedNames(cells);
  const height = Math.ceil(widest(names, SMALL) * Math.sin(SLANT_RADIANS)) + LINE;
  const captions = names.map((name, column) => ({ ...caption(column, name, top + height - 4), angle: 360 - SLANT }));
  return { captions, height };
}
