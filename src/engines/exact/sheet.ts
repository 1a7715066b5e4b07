import type { Allowance } from "../allowance.ts";
import { workRow } from "./blend.ts";

/**
 * The probability of each pair of gains, for psykers who are otherwise alike.
 * Only the stretch of each row that holds any is stored, in a Store.
 */
export class Sheet {
  /** For each row from `firstRow` on: its first column, its end column, and where its column 0 would be in the store. */
  readonly stretches: number[] = [];
  endRow: number;
  mass = 0;

  constructor(readonly firstRow: number) {
    this.endRow = firstRow;
  }
}

const BYTES = Float64Array.BYTES_PER_ELEMENT;
/** What a stretch's three numbers weigh, with room for the array to grow. */
const STRETCH_BYTES = 36;

/** One array that holds many sheets, and is emptied whole. */
export class Store {
  stretches = 0;
  private used = 0;
  private mostStretches = 0;

  /** Each stretch has `margin` zeros on either side, so that rows of unlike extent can be read together. */
  constructor(
    public cells: Float64Array,
    readonly margin: number,
    private readonly memory: Allowance,
  ) {
    memory.spend(cells.byteLength);
    cells.fill(0, 0, margin);
    this.clear();
  }

  /** Moves the columns `first` to `end` of the work row onto a sheet, below its other rows. */
  append(sheet: Sheet, row: number, first: number, end: number): void {
    const origin = this.reserve(end - first + this.margin) - first;
    const { cells } = this;
    let mass = 0;
    for (let column = first; column < end; column++) {
      const cell = workRow[column];
      cells[(origin + column) | 0] = cell;
      mass += cell;
    }
    for (let at = origin + end; at < this.used; at++) cells[at] = 0;
    sheet.mass += mass;
    while (sheet.endRow < row) this.addStretch(sheet, 0, 0, 0);
    this.addStretch(sheet, first, end, origin);
  }

  clear(): void {
    this.used = this.margin;
    this.stretches = 0;
  }

  private addStretch(sheet: Sheet, first: number, end: number, origin: number): void {
    sheet.stretches.push(first, end, origin);
    sheet.endRow++;
    if (++this.stretches <= this.mostStretches) return;
    this.mostStretches++;
    this.memory.spend(STRETCH_BYTES);
  }

  /** Where `length` more cells begin. */
  private reserve(length: number): number {
    const start = this.used;
    this.used += length;
    if (this.used > this.cells.length) {
      const size = Math.ceil(this.used * 1.5);
      this.memory.spend((size - this.cells.length) * BYTES);
      const grown = new Float64Array(size);
      grown.set(this.cells);
      this.cells = grown;
    }
    return start;
  }
}
