import { InputError } from "./errors.ts";

const SPELLING = /^([+-]?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+(?:_\d+)*|(?=\.\d))(?:\.\d+)?)(?:e([+-]?\d+))? ?([km%])?$/;
const EXPONENTS: Record<string, number> = { k: 3, m: 6, "%": -2 };

/** Reads a number as people type it: 1,000,000, 1_000_000, 1e6, 20k, 10M, 5%, +1. */
export function parseNumber(text: string): number {
  const match = SPELLING.exec(text.trim().toLowerCase());
  if (!match) throw new InputError(`"${text}" is not a number`);
  const [, digits, exponent = "0", suffix = ""] = match;
  // Shifting the exponent keeps 7% equal to 0.07, which dividing by 100 would not.
  return Number(`${digits.replace(/[,_]/g, "")}e${Number(exponent) + (EXPONENTS[suffix] ?? 0)}`);
}
