import stringWidth from "fast-string-width";

/** A user's text made safe to print: control characters, which could drive the terminal, are spelled out. */
export function plain(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same for text whose own line breaks are meant. */
export function plainLines(text: string): string {
  return text.split("\n").map(plain).join("\n");
}

export interface Column<Row> {
  heading: string;
  align?: "left" | "right";
  text(row: Row): string;
}

/** Rows under a heading and a rule, aligned by how wide each script prints. */
export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const laidOut = columns.map(({ heading, align, text }) => {
    const cells = [heading, ...rows.map(text)].map(plain);
    const widths = cells.map((cell) => stringWidth(cell));
    const widest = widths.reduce((a, b) => Math.max(a, b));
    const [top, ...body] = cells.map((cell, index) => {
      const padding = " ".repeat(widest - widths[index]);
      return align === "right" ? padding + cell : cell + padding;
    });
    return [top, "─".repeat(widest), ...body];
  });
  const lineAt = (index: number): string => laidOut.map((column) => column[index]).join("  ");
  return laidOut[0].map((_, index) => lineAt(index).trimEnd()).join("\n");
}
