import { InputError, orRefusal } from "../common/errors.ts";
import { type Bounds, parseNumber, parseWhole, whyOutOfBounds } from "../common/numbers.ts";
import { matchWord, unknownWord } from "../common/words.ts";
import type { Flags } from "./command.ts";

/** Every value of a flag that may be repeated. */
export function listFlag(flags: Flags, name: string): string[] {
  return [flags[name] ?? []].flat().map(String);
}

/** A flag's text, or undefined if it was not given. Of several, the last stands. */
export function textFlag(flags: Flags, name: string): string | undefined {
  return listFlag(flags, name).at(-1);
}

/** A number in any spelling that a scenario file takes, or undefined if the flag was not given. */
export function numberFlag(flags: Flags, name: string, bounds: Bounds & { whole?: boolean } = {}): number | undefined {
  const text = textFlag(flags, name);
  if (text === undefined) return undefined;
  const value = orRefusal(() => (bounds.whole ? parseWhole(text) : parseNumber(text)));
  const fault = value instanceof InputError ? value.message : whyOutOfBounds(value, bounds);
  if (fault) throw new InputError(`--${name}${fault.startsWith("must") ? "" : ":"} ${fault}`);
  return value as number;
}

/** One of `choices`, typed in any letter case, or undefined if the flag was not given. */
export function wordFlag<Word extends string>(flags: Flags, name: string, choices: readonly Word[]): Word | undefined {
  const text = textFlag(flags, name);
  if (text === undefined) return undefined;
  const word = matchWord(text, choices);
  if (word === undefined) throw new InputError(unknownWord(name, text, choices));
  return word;
}

/** The arguments with each flag's name in its one spelling: `--PsyRating` and `--PSY_RATING` become `--psy-rating`. */
export function respellFlags(args: readonly string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const respell = (name: string): string =>
    name
      .replace(/_|(?<=[a-z])(?=[A-Z])/g, "-")
      .toLowerCase()
      .replace("psyrating", "psy-rating")
      .replace("internalize", "internalise");
  return args.map((arg, index) => (index < end ? arg.replace(/^--[\w-]+/, respell) : arg));
}
