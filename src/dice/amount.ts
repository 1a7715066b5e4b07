import { remember } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { quote } from "../common/words.ts";
import type { Chance, Dice } from "./chance.ts";

/** A whole number, or dice notation such as `2d10`, `1d10*3+5` or `1d5l`. */
export type Amount = number | string;

export interface Formula {
  dice: Dice;
  times: number;
  plus: number;
}

const NOTATION = /^(\d*) ?d ?(\d+) ?([lh])? ?(?:[*x×] ?(\d+))? ?(?:([+\-−]) ?(\d+))?$/;

export function parseFormula(text: string): Formula {
  const match = NOTATION.exec(text.trim().toLowerCase().replace(/\s+/g, " "));
  if (!match) throw new InputError(`${quote(text)} is not a whole number or dice such as 2d10, 1d10+5, 1d10*3 or 1d5l`);
  const [, count, sides, extreme, times = "1", sign, plus = "0"] = match;
  const dice: Dice = { count: Number(count || 1), sides: Number(sides), keep: "sum" };
  if (dice.count < 1 || dice.sides < 1)
    throw new InputError(`${quote(text)} needs at least one die with at least one side`);
  if (extreme && dice.count > 1) {
    throw new InputError(
      `${quote(text)} is ambiguous: "${extreme}" picks between two single dice, as in 1d${sides}${extreme}`,
    );
  }
  const formula: Formula = {
    dice: extreme ? { ...dice, count: 2, keep: extreme === "h" ? "highest" : "lowest" } : dice,
    times: Number(times),
    plus: sign === "+" ? Number(plus) : 0 - Number(plus),
  };
  const largest = Math.max(dice.count * dice.sides * formula.times + formula.plus, formula.times, Number(plus));
  const refuse = (limit: number, unit: string): never => {
    throw new InputError(`${quote(text)} is past the limit of ${formatCount(limit)} ${unit}`);
  };
  if (dice.count > LIMITS.dice) refuse(LIMITS.dice, "dice in one amount");
  if (dice.sides > LIMITS.sides) refuse(LIMITS.sides, "sides on a die");
  if (largest > LIMITS.amount) refuse(LIMITS.amount, "on an amount");
  return formula;
}

/** The one spelling of a formula. */
export function formatFormula({ dice, times, plus }: Formula): string {
  const handful = dice.keep === "sum" ? `${dice.count}d${dice.sides}` : `1d${dice.sides}${dice.keep[0]}`;
  return `${handful}${times === 1 ? "" : `*${times}`}${plus > 0 ? "+" : ""}${plus || ""}`;
}

const formulas = new Map<string, Formula>();

/** Parses notation that has passed validation, once. */
export function formulaOf(text: string): Formula {
  return remember(formulas, text, () => parseFormula(text));
}

export function rollAmount(chance: Chance, amount: Amount, purpose: string): number {
  if (typeof amount === "number") return Math.max(0, amount);
  const { dice, times, plus } = formulaOf(amount);
  return Math.max(0, chance.roll(dice, purpose) * times + plus);
}
