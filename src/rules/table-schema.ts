import * as z from "zod";
import { InputError } from "../common/errors.ts";
import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { readNumber } from "../common/numbers.ts";
import { quote } from "../common/words.ts";
import { amount, freeText, name, named, points, probability, spelt, whole, word } from "./schema-fields.ts";
import { CONDITIONS, DOOMS, PERIODS } from "./vocabulary.ts";

const doings = z.strictObject({
  corruption: amount.optional().describe("Adds Corruption Points: a whole number, or dice such as 1d10+5."),
  insanity: amount.optional().describe("Adds Insanity Points, as a number or dice."),
  damage: amount.optional().describe("Adds damage, less the build's soak."),
  fall: amount.optional().describe("A fall of this many metres, hurting as `falling` says."),
  lost: word(DOOMS).optional().describe("Removes the psyker from play."),
  condition: word(CONDITIONS).optional().describe("Sets a condition from the next need on."),
  exhaustion: points().optional().describe("Adds to the roll's exhaustion. Port only."),
  hazard: name("hazard").optional().describe("Counts a danger that has no numbers, such as a daemon."),
  table: name("strength or table").optional().describe("Rolls on another table of the same variant."),
});

/** An effect has exactly one of these. */
export const EFFECT_KINDS = doings.keyof().options;

export const effectSchema = doings
  .extend({
    until: word(PERIODS).optional().describe("When a condition lifts; the scene's end if not given."),
    chance: probability.optional().describe("The probability that the effect happens at all."),
    resist: whole().optional().describe("A Willpower test with this modifier cancels the effect."),
    who: word(["self", "allies", "all"]).optional().describe("Who takes points, damage or a fall; self if not given."),
  })
  .meta({ title: "Effect", description: "One thing that a roll does." });

export const effects = z.array(effectSchema).default([]);

function readRoll(text: string): number | string {
  const ends = text.split(/\.\.|[-–—−]/).map((end) => readNumber(end) ?? Number.NaN);
  const [first, last = first] = ends;
  if (ends.length > 2 || !ends.every(Number.isInteger) || first < 1 || last < first) {
    throw new InputError(`${quote(text)} is not a roll such as 7 or 47-55, counted from 1`);
  }
  if (last > LIMITS.sides) {
    throw new InputError(`${quote(text)} is past the limit of ${formatCount(LIMITS.sides)} sides on a die`);
  }
  return first === last ? first : `${first}-${last}`;
}

export const entrySchema = z
  .strictObject({
    roll: spelt(readRoll, z.union([z.int().min(1), z.string()])).describe("The faces that bring it: 7, or 47-55."),
    text: freeText.optional().describe("A line to show when it comes up."),
    effects: effects.describe("What it does, in order."),
  })
  .meta({ title: "Entry", description: "One line of a table." });

export const tableSchema = z
  .strictObject({
    always: effects.describe("Effects that come before those of any entry."),
    entries: named("entry", name("entry"), entrySchema).describe("Entries that cover 1 to N with no gap or overlap."),
  })
  .meta({ title: "Table", description: "A table of phenomena, rolled with one die." });

export const tables = named("table", name("strength or table"), tableSchema);
