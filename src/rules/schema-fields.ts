// The kinds of value that a scenario holds. Each reads any usual spelling and gives the one canonical value.

import * as z from "zod";
import { InputError, orRefusal } from "../common/errors.ts";
import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { parseNumber, parseWhole, readNumber, whyOutOfBounds } from "../common/numbers.ts";
import { matchWord, quote, unknownWord } from "../common/words.ts";
import { formatFormula, parseFormula } from "../dice/amount.ts";

/** Names of one kind are the same name in any letter case. A strength shares its name with its table. */
export type NameKind = "strength or table" | "tier" | "entry" | "grade" | "hazard" | "power";

export interface Hint {
  names?: NameKind;
  /** What messages call one of a map's names. */
  noun?: string;
  /** The one key and value that a bare word stands for. */
  short?(word: string): { key: string; value: string | boolean };
}

export const HINTS = z.registry<Hint>();

/** A value read from its text by `read`, which throws InputError, and then held to `schema`. */
export function spelt<Value>(read: (text: string) => unknown, schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((input, context) => {
    const value = input === undefined ? input : orRefusal(() => read(String(input)));
    if (value instanceof InputError) context.addIssue(value.message);
    return value;
  }, schema);
}

export interface Range {
  min?: number;
  max?: number;
  /** Makes `max` one of the product's limits, counted in these. */
  limitOn?: string;
}

function bounded({ min = -LIMITS.amount, max = LIMITS.amount, limitOn }: Range): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string | undefined =>
    limitOn && Number(input) > max
      ? `${formatCount(Number(input))} is past the limit of ${formatCount(max)} ${limitOn}`
      : whyOutOfBounds(Number(input), { min, max });
  return z.int({ error, abort: true }).min(min, { error }).max(max, { error });
}

export function whole(range: Range = {}): z.ZodType<number> {
  return spelt(parseWhole, bounded(range));
}

/** Points of any track, which the limit on amounts covers. */
export function points(min = 0): z.ZodType<number> {
  return whole({ min, limitOn: "on an amount" });
}

/** Points on a d100, where 95% means 95. */
export function percentile(range: Range = {}): z.ZodType<number> {
  return spelt((text) => parseWhole(text.replace(/%\s*$/, "")), bounded(range));
}

export const anyNumber = spelt(parseNumber, z.number());

export const probability = spelt((text) => {
  const value = parseNumber(text);
  if (value >= 0 && value <= 1) return value;
  const isBare = value > 1 && value <= 100 && !text.includes("%");
  throw new InputError(`a chance runs from 0 to 1, or 0% to 100%${isBare ? `; did you mean ${value}%?` : ""}`);
}, z.number().min(0).max(1));

function readWord<Word extends string>(text: string, choices: readonly Word[]): Word {
  const found = matchWord(text, choices);
  if (found === undefined) throw new InputError(unknownWord("word", text, choices));
  return found;
}

export function word<const Word extends string>(choices: readonly Word[]): z.ZodType<Word> {
  return spelt((text) => readWord(text, choices), z.enum(choices));
}

export function wholeOrWord<const Word extends string>(
  range: Range,
  choices: readonly Word[],
): z.ZodType<number | Word> {
  const read = (text: string): number | Word => (/\d/.test(text) ? parseWhole(text) : readWord(text, choices));
  return spelt(read, z.union([bounded(range), z.enum(choices)]));
}

export const YES = ["true", "yes", "on"];
export const NO = ["false", "no", "off"];
export const yesOrNo = spelt((text) => YES.includes(readWord(text, [...YES, ...NO])), z.boolean());

export const amount = spelt(
  (text) => (readNumber(text) === undefined && /d/i.test(text) ? formatFormula(parseFormula(text)) : parseWhole(text)),
  z.union([bounded({ min: 0, limitOn: "on an amount" }), z.string()]),
);

export const freeText = spelt(String, z.string());

function readName(text: string): string {
  if (text.trim() === "") throw new InputError("a name cannot be blank");
  return text;
}

/** A name kept exactly as typed. */
export const freeName = spelt(readName, z.string());

export const lowerName = spelt((text) => readName(text).trim().toLowerCase(), z.string());

export function name(names: NameKind, reserved: readonly string[] = []): z.ZodType<string> {
  const read = (text: string): string => {
    if (matchWord(text, reserved)) throw new InputError(`${quote(text)} already has a meaning; choose another name`);
    // A map lists whole-number keys first, which would change the build's first power.
    return names === "power" && /^\d+$/.test(text) ? `#${text}` : readName(text).trim();
  };
  return spelt(read, z.string()).register(HINTS, { names });
}

/** A map from the user's own names to values. */
export function named<Value extends z.ZodType>(
  noun: string,
  key: z.ZodType<string>,
  value: Value,
): z.ZodRecord<z.ZodType<string, string>, Value> {
  return z.record(key as z.ZodType<string, string>, value).register(HINTS, { noun });
}

/** A map keyed by whole numbers from `min`. */
export function numbered<Value extends z.ZodType>(
  range: Range,
  value: Value,
): z.ZodRecord<z.ZodType<string, string>, Value> {
  return z.record(whole(range).transform(String) as z.ZodType<string, string>, value);
}
