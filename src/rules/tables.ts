import { remember } from "../common/collections.ts";
import type { Entry, Table } from "./rules-schema.ts";

export function rollRange({ roll }: Pick<Entry, "roll">): [first: number, last: number] {
  const [first, last = first] = String(roll).split("-").map(Number);
  return [first, last];
}

const facesByTable = new WeakMap<Table, string[]>();

/** The name of the entry on each face of the table's die, from face 1. */
export function facesOf(table: Table): string[] {
  return remember(facesByTable, table, () => {
    const faces: string[] = [];
    for (const [name, entry] of Object.entries(table.entries)) {
      const [first, last] = rollRange(entry);
      for (let face = first; face <= last; face++) faces[face - 1] = name;
    }
    return faces;
  });
}

const rungsByLadder = new WeakMap<object, number[]>();

/** The value at the highest key not above `level`, in a map keyed by whole numbers. */
export function rungAt<Value>(ladder: Readonly<Record<string, Value>>, level: number): Value | undefined {
  // Whole-number keys are listed in rising order.
  const rungs = remember(rungsByLadder, ladder, () => Object.keys(ladder).map(Number));
  const reached = rungs.findLast((rung) => rung <= level);
  return reached === undefined ? undefined : ladder[reached];
}
