// The build that needs no Buffer, so that a page writes the same bytes as the command.
import { stringify } from "csv-stringify/browser/esm/sync";
import { significant } from "../../common/format.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import { type CellName, formatValue } from "../../scenario/cell.ts";

/** Undefined is an empty field. */
export type Field = string | number | undefined;

const VALUE_DIGITS = 12;
const BOUND_DIGITS = 8;

/** Rows as CSV. Text that a spreadsheet would take for a formula stays text. */
export function csvText(rows: Field[][]): string {
  return stringify(rows, { escape_formulas: true });
}

export function csvValue(value: number): number {
  return significant(value, VALUE_DIGITS);
}

/** An estimate's value, low and high, rounded so that the bounds still hold the value. */
export function csvEstimate({ value, low, high }: Estimate, exact = low === high): [number, number, number] {
  const rounded = csvValue(value);
  if (exact) return [rounded, rounded, rounded];
  return [rounded, roundOutward(Math.min(low, rounded), -1), roundOutward(Math.max(high, rounded), 1)];
}

function roundOutward(bound: number, direction: 1 | -1): number {
  const [mantissa, exponent] = bound.toExponential(BOUND_DIGITS - 1).split("e");
  const stepped = (steps: number): number =>
    Number(`${Number(mantissa.replace(".", "")) + steps}e${Number(exponent) - BOUND_DIGITS + 1}`);
  return (stepped(0) - bound) * direction >= 0 ? stepped(0) : stepped(direction);
}

/** The headings that name a cell: variant, build, strategy and each swept path. */
export function cellHeadings({ point }: Pick<CellName, "point">): string[] {
  // `trials` is a column of its own already.
  const paths = Object.keys(point).map((path) => (path === "trials" ? "sweep.trials" : path));
  return ["variant", "build", "strategy", ...paths];
}

export function cellFields({ variant, build, strategy, point }: CellName): Field[] {
  const values = Object.values(point).map((value) => (typeof value === "number" ? value : formatValue(value)));
  return [variant, build, strategy, ...values];
}
