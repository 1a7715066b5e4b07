import type { Allowance } from "../allowance.ts";

/**
 * The probability of each pair of gains, for psykers who are otherwise alike.
 * Only the stretch of each row that holds any is stored, in a Store.
 */
export interface Sheet {
  /** Row, first column, end column and place in the store, for each stretch in turn. */
  stretches: number[];
  mass: number;
}

const BYTES = Float64Array.BYTES_PER_ELEMENT;
/** What a stretch's four numbers weigh, with room for the array to grow. */
const STRETCH_BYTES = 48;

/** One array that holds many sheets, and is emptied whole. */
export class Store {
  cells = new Float64Array(1024);
  used = 0;
  stretches = 0;
  private mostStretches = 0;

  constructor(private readonly memory: Allowance) {}

  /** Where `length` more cells begin. */
  reserve(length: number): number {
    const start = this.used;
    this.used += length;
    if (this.used > this.cells.length) {
      const size = Math.ceil(this.used * 1.5);
      this.memory.spend((size - this.cells.length) * BYTES);
      const grown = new Float64Array(size);
      grown.set(this.cells);
      this.cells = grown;
    }
    if (++this.stretches > this.mostStretches) {
      this.mostStretches++;
      this.memory.spend(STRETCH_BYTES);
    }
    return start;
  }

  /** Copies the columns `first` to `end` of a row, whose column 0 is at `origin` in `from`, onto a sheet. */
  append(sheet: Sheet, row: number, first: number, end: number, from: Float64Array, origin: number): number {
    const start = this.reserve(end - first);
    const { cells } = this;
    let mass = 0;
    for (let column = first, at = start; column < end; column++, at++) {
      const cell = from[origin + column];
      cells[at] = cell;
      mass += cell;
    }
    sheet.stretches.push(row, first, end, start);
    sheet.mass += mass;
    return mass;
  }

  clear(): void {
    this.used = 0;
    this.stretches = 0;
  }
}
