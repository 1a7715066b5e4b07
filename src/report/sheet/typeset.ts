import { sum } from "../../common/collections.ts";
import { shorten, wrap } from "../charts/text.ts";
import { escapeHtml } from "../html/escape.ts";
import type { Block, Grid, Prose } from "./blocks.ts";

// Lines are broken here and never by the browser, so that the page's height is known whatever font prints it.

/** In points: what A4 and Letter both hold inside the margins that sheet.css sets. */
export const PAGE = { width: 525, height: 715 };

const LEADING = 1.25;
/** The first column's share of the width. */
const LABEL_SHARE = 0.26;
const MOST_LINES = { title: 1, heading: 1, note: 4, cell: 3 };
/** In ems of the body text: the type's size, and the space that sheet.css puts around each part. */
const SCALE = { title: 1.7, heading: 1.2, note: 0.9 };
const SPACE = { title: 0.2, heading: 1.2, note: 0.35, grid: 0.5, row: 0.3, column: 0.8 };
const TAGS = { title: "h1", heading: "h2", note: "p" };

export interface Setting {
  html: string;
  /** In points. */
  height: number;
}

/** Sets the blocks in type of one size, in points. */
export function typeset(blocks: readonly Block[], size: number): Setting {
  const parts = blocks.map((block) => (block.kind === "grid" ? setGrid(block, size) : setProse(block, size)));
  return joined(parts, SPACE.note * size);
}

function joined(parts: readonly Setting[], space: number): Setting {
  return { html: parts.map(({ html }) => html).join("\n"), height: sum(parts.map(({ height }) => height)) + space };
}

function setProse({ kind, text }: Prose, bodySize: number): Setting {
  const size = bodySize * SCALE[kind];
  const lines = breakLines(text, PAGE.width, MOST_LINES[kind], { size, bold: kind !== "note" });
  return {
    html: `<${TAGS[kind]}>${escapeHtml(lines.join("\n"))}</${TAGS[kind]}>`,
    height: lines.length * size * LEADING + SPACE[kind] * bodySize,
  };
}

function setGrid({ rows }: Grid, size: number): Setting {
  const labelWidth = PAGE.width * LABEL_SHARE;
  const cellWidth = (PAGE.width - labelWidth) / (rows[0].length - 1);
  const setRow = (row: readonly string[], rowIndex: number): Setting => {
    const cells = row.map((text, column) => {
      const width = (column === 0 ? labelWidth : cellWidth) - SPACE.column * size;
      return breakLines(text, width, MOST_LINES.cell, { size, bold: rowIndex === 0 });
    });
    const html = cells.map((lines, column) => cellHtml(lines, rowIndex, column)).join("");
    const tallest = Math.max(...cells.map((lines) => lines.length));
    return { html: `<tr>${html}</tr>`, height: (tallest * LEADING + SPACE.row) * size + 1 };
  };
  const { html, height } = joined(rows.map(setRow), SPACE.grid * size);
  const columns = `<col style="width: ${LABEL_SHARE * 100}%">`;
  return { html: `<div class="scrolls" tabindex="0"><table>${columns}\n${html}\n</table></div>`, height };
}

function cellHtml(lines: readonly string[], row: number, column: number): string {
  const text = escapeHtml(lines.join("\n"));
  if (row === 0) return `<th scope="col">${text}</th>`;
  return column === 0 ? `<th scope="row">${text}</th>` : `<td>${text}</td>`;
}

/** Far more than any part has room for. */
const LONGEST_TEXT = 1000;

function breakLines(text: string, width: number, most: number, lettering: { size: number; bold: boolean }): string[] {
  const lines = wrap(text.slice(0, LONGEST_TEXT), width, lettering);
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), shorten(lines.slice(most - 1).join(" "), width, lettering)];
}
