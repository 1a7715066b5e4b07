import { blend, TAPS_AT_ONCE, type Taps, workRow } from "./blend.ts";
import type { Sheet, Store } from "./sheet.ts";

/** A share of a sheet, and how far it moves. */
export interface Shift {
  probability: number;
  down: number;
  across: number;
}

/** The sheets that arrive somewhere during one need. The lists are kept from need to need, so `count` ends them. */
export interface Inflows {
  sheets: Sheet[];
  shifts: Shift[];
  count: number;
}

/** Looking at a row costs about as much as this many cells. */
const ROW_OVERHEAD = 8;

/** Adds shifted sheets together, a row at a time, in the work row. What passes the last column piles up there. */
export class Canvas {
  /** Cells multiplied and added so far. */
  work = 0;
  /** The columns of the row last painted. */
  first = 0;
  end = 0;
  private readonly taps: Taps = { offsets: new Int32Array(TAPS_AT_ONCE), weights: new Float64Array(TAPS_AT_ONCE) };

  constructor(private readonly lastColumn: number) {
    workRow.fill(0);
  }

  /** Wipes the last row and paints this one. False if nothing arrives in it. */
  paint({ sheets, shifts, count }: Inflows, row: number, { cells, margin }: Store): boolean {
    for (let column = this.first; column < this.end; column++) workRow[column] = 0;
    this.first = this.lastColumn;
    this.end = 0;
    const { offsets, weights } = this.taps;
    // Taps wait until there are four, or until the next would have one read beyond its margin.
    let waiting = 0;
    let first = 0;
    let end = 0;
    let latestFirst = 0;
    let earliestEnd = 0;
    for (let inflow = 0; inflow < count; inflow++) {
      const { stretches, firstRow } = sheets[inflow];
      const { probability, down, across } = shifts[inflow];
      const at = 3 * (row - down - firstRow);
      if (at < 0 || at >= stretches.length || stretches[at + 1] === 0) continue;
      const from = stretches[at] + across;
      const to = stretches[at + 1] + across;
      const fits =
        from - first <= margin && latestFirst - from <= margin && end - to <= margin && to - earliestEnd <= margin;
      if (waiting === TAPS_AT_ONCE || (waiting > 0 && !fits)) {
        this.add(waiting, first, end, cells);
        waiting = 0;
      }
      if (waiting === 0 || from < first) first = from;
      if (waiting === 0 || from > latestFirst) latestFirst = from;
      if (waiting === 0 || to > end) end = to;
      if (waiting === 0 || to < earliestEnd) earliestEnd = to;
      offsets[waiting] = stretches[at + 2] - across;
      weights[waiting++] = probability;
    }
    if (waiting > 0) this.add(waiting, first, end, cells);
    this.work += count * ROW_OVERHEAD;
    for (; this.end > this.lastColumn + 1; workRow[--this.end] = 0) workRow[this.lastColumn] += workRow[this.end - 1];
    return this.end > 0;
  }

  private add(count: number, first: number, end: number, cells: Float64Array): void {
    const { offsets, weights } = this.taps;
    for (let spare = count; spare < TAPS_AT_ONCE; spare++) {
      offsets[spare] = offsets[0];
      weights[spare] = 0;
    }
    blend(first, end, cells, 0, this.taps, 0);
    if (first < this.first) this.first = first;
    if (end > this.end) this.end = end;
    this.work += (end - first) * TAPS_AT_ONCE;
  }
}
