import type { Allowance } from "../allowance.ts";
import { type Sheet, Store } from "./sheet.ts";

/** A sheet's share of what arrives somewhere, and how far it moves on the way. */
export interface Inflow {
  sheet: Sheet;
  probability: number;
  down: number;
  across: number;
}

/** Is handed a finished row, whose column 0 is at `origin` in `cells`. */
export type RowReader = (row: number, first: number, end: number, cells: Float64Array, origin: number) => void;

/** Adds shifted sheets together. What passes the last row or column piles up there. */
export class Canvas {
  /** Cells multiplied and added so far. */
  work = 0;
  private readonly scratch: Store;
  /** For each row in use: where it is in the scratch store, and the columns written. */
  private readonly origins: Int32Array;
  private readonly firsts: Int32Array;
  private readonly ends: Int32Array;
  private readonly rowsInUse: number[] = [];

  constructor(
    private readonly lastRow: number,
    private readonly lastColumn: number,
    memory: Allowance,
  ) {
    this.scratch = new Store(memory);
    this.origins = new Int32Array(lastRow + 1);
    this.firsts = new Int32Array(lastRow + 1);
    this.ends = new Int32Array(lastRow + 1);
  }

  gather(inflows: readonly Inflow[], source: Store, read: RowReader): void {
    for (const inflow of inflows) this.outline(inflow);
    const { scratch, origins, firsts, ends, rowsInUse } = this;
    for (const row of rowsInUse) origins[row] = scratch.reserve(ends[row] - firsts[row]) - firsts[row];
    scratch.cells.fill(0, 0, scratch.used);
    for (const inflow of inflows) this.paint(inflow, source.cells);
    for (const row of rowsInUse) this.finish(row, read);
    rowsInUse.length = 0;
    scratch.clear();
  }

  private outline({ sheet: { stretches }, down, across }: Inflow): void {
    const { firsts, ends, lastRow, lastColumn } = this;
    for (let at = 0; at < stretches.length; at += 4) {
      const row = Math.min(stretches[at] + down, lastRow);
      const first = Math.min(stretches[at + 1] + across, lastColumn);
      const end = stretches[at + 2] + across;
      if (ends[row] === 0) {
        this.rowsInUse.push(row);
        firsts[row] = first;
      }
      firsts[row] = Math.min(firsts[row], first);
      ends[row] = Math.max(ends[row], end);
    }
  }

  private paint({ sheet: { stretches }, probability, down, across }: Inflow, from: Float64Array): void {
    const { origins, lastRow } = this;
    const { cells } = this.scratch;
    let work = 0;
    for (let at = 0; at < stretches.length; at += 4) {
      const length = stretches[at + 2] - stretches[at + 1];
      let source = stretches[at + 3] | 0;
      let target = (origins[Math.min(stretches[at] + down, lastRow)] + stretches[at + 1] + across) | 0;
      const end = (source + length) | 0;
      for (; source < end; source = (source + 1) | 0, target = (target + 1) | 0) {
        cells[target] += probability * from[source];
      }
      work += length + ROW_OVERHEAD;
    }
    this.work += work;
  }

  private finish(row: number, read: RowReader): void {
    const { cells } = this.scratch;
    const origin = this.origins[row];
    let end = this.ends[row];
    for (; end > this.lastColumn + 1; end--) cells[origin + this.lastColumn] += cells[origin + end - 1];
    read(row, this.firsts[row], end, cells, origin);
    this.ends[row] = 0;
  }
}

/** Starting on a row costs about as much as this many cells. */
const ROW_OVERHEAD = 16;
