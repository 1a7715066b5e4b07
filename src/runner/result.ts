import type { Measurements } from "../metrics/measurements.ts";
import type { Sample } from "../metrics/tallies.ts";
import type { Cell } from "../scenario/cell.ts";

export interface CellResult extends Measurements {
  cell: Cell;
  /** Why the cell never rolls, if it never does. */
  neverRolls?: string;
  /** Why the cell was sampled when exact values were preferred. */
  sampledBecause?: string;
  /** The raw counts of a sampled cell, kept only on request. */
  sample?: Sample;
}
