/** What the sheet is made of, from top to bottom. All text is plain. */
export type Block = Prose | Grid;

export interface Prose {
  kind: "title" | "heading" | "note";
  text: string;
}

/** A table whose first row and first column are headings. */
export interface Grid {
  kind: "grid";
  rows: string[][];
}

export const NOT_OFFERED = "–";

export function heading(text: string): Prose {
  return { kind: "heading", text };
}

export function note(text: string): Prose {
  return { kind: "note", text };
}

export function grid(rows: string[][]): Grid {
  return { kind: "grid", rows };
}
