import { InputError } from "./errors.ts";
import { formatCount } from "./format.ts";
import { quote } from "./words.ts";

const SPELLING =
  /^([+-]?(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+|\d+(?:_\d+)*|(?=\.\d))(?:\.\d+)?)(?:e([+-]?\d{1,3}))? ?([km%])?$/;
const EXPONENTS: Record<string, number> = { k: 3, m: 6, "%": -2 };

/** Reads a number as people type it: 1,000,000, 1_000_000, 1e6, 20k, 10M, 5%, +1. Undefined if it is not one. */
export function readNumber(text: string): number | undefined {
  const match = SPELLING.exec(text.trim().toLowerCase().replace(/\s/g, " ").replace(/^[−–]/, "-"));
  if (!match) return undefined;
  const [, digits, exponent = "0", suffix = ""] = match;
  // Shifting the exponent keeps 7% equal to 0.07, which dividing by 100 would not. Adding 0 turns -0 into 0.
  const value = Number(`${digits.replace(/[,_ ]/g, "")}e${Number(exponent) + (EXPONENTS[suffix] ?? 0)}`) + 0;
  return Number.isFinite(value) ? value : undefined;
}

export function parseNumber(text: string): number {
  const value = readNumber(text);
  if (value === undefined) throw new InputError(whyNotNumber(text));
  return value;
}

function whyNotNumber(text: string): string {
  const withPoint = text.replace(",", ".");
  if (readNumber(withPoint) !== undefined) return `${quote(text)} has a decimal comma; write ${withPoint}`;
  if (/^\d{1,3}(\.\d{3}){2,}$/.test(text)) {
    return `${quote(text)} has points between its thousands; write ${text.replaceAll(".", ",")}`;
  }
  return `${quote(text)} is not a number`;
}

export interface Bounds {
  min?: number;
  max?: number;
}

/** What is wrong with a number, in words that follow its name. */
export function whyOutOfBounds(value: number, { min, max }: Bounds): string | undefined {
  const show = (bound: number): string => (Number.isSafeInteger(bound) ? formatCount(bound) : String(bound));
  if (min !== undefined && value < min) return `must be at least ${show(min)}, not ${show(value)}`;
  if (max !== undefined && value > max) return `must be at most ${show(max)}, not ${show(value)}`;
  return undefined;
}

/** Reads a whole number, refusing the spellings that would silently become another one. */
export function parseWhole(text: string): number {
  const value = parseNumber(text);
  if (text.includes("%")) throw new InputError(`must be a whole number, not a percentage such as ${text.trim()}`);
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text.trim())) {
    throw new InputError(`${quote(text)} is ambiguous; write ${text.replace(".", ",")} if the point marks thousands`);
  }
  if (!Number.isInteger(value)) throw new InputError(`must be a whole number, not ${value}`);
  return value;
}
