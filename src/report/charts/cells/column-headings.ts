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
  if (widest(cells.flatMap(rowName), SMALL) <= step - 4) {
    const captions = cells.flatMap(({ build, strategy }, column): Caption[] => [
      { ...caption(column, drawable(build), top + LINE * 0.5), align: "center", faint: true },
      { ...caption(column, drawable(strategy), top + LINE * 1.5), align: "center" },
    ]);
    return { captions, height: LINE * 2 + 2 };
  }
  const names = cells.map((cell) => shortenParts(rowName(cell), WIDEST_SLANTED, SMALL));
  const height = Math.ceil(widest(names, SMALL) * Math.sin((SLANT * Math.PI) / 180)) + LINE;
  const captions = names.map((name, column) => ({ ...caption(column, name, top + height - 4), angle: 360 - SLANT }));
  return { captions, height };
}
