import * as z from "zod";
import { InputError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { quote } from "../common/words.ts";
import { formatFormula, parseFormula } from "../dice/amount.ts";
import {
  amount,
  name,
  named,
  numbered,
  percentile,
  points,
  spelt,
  whole,
  wholeOrWord,
  word,
  yesOrNo,
} from "./schema-fields.ts";
import { type effectSchema, effects, type entrySchema, type tableSchema, tables } from "./table-schema.ts";
import { NASCENT, PERIODS, SAVABLE_CAUSES } from "./vocabulary.ts";
import { WARP_DIE_SIDES } from "./wild.ts";

const strengthSchema = z
  .strictObject({
    modifier: whole().default(0).describe("Added to the roll."),
    phenomenon: word(["doubles", "always", "never"]).default("doubles").describe("When a roll brings a phenomenon."),
    onRoll: effects.describe("Effects of every roll at this strength."),
    onMiss: effects.describe("Effects of a miss at this strength."),
  })
  .meta({ title: "Strength", description: "How hard the psyker draws on the Warp." });

const rewardSchema = z
  .strictObject({
    exhaustion: points().default(0).describe("Subtracted from later rolls, until a rest."),
    minorHold: points().default(0).describe("Minor needs that can later be met with no roll."),
    majorHold: points().default(0).describe("Major needs that can later be met with no roll."),
    effects: effects.describe("Effects of the success."),
  })
  .meta({ title: "Reward", description: "What a success brings besides the power." });

const tierSchema = z
  .strictObject({
    minor: rewardSchema.optional().describe("For a minor need; without it, the tier cannot meet one."),
    major: rewardSchema.optional().describe("For a major need; without it, the tier cannot meet one."),
  })
  .meta({ title: "Tier", description: "A level of success in the port." });

const partialSchema = z.strictObject({
  at: whole().describe("The lowest total that is a partial success; below `target`."),
  effects: effects.describe("What a partial success costs."),
});

function readTwoDice(text: string): string {
  const formula = parseFormula(text);
  const pair = `2d${formula.dice.sides}`;
  if (formatFormula(formula) !== pair) throw new InputError(`must be two plain dice such as 2d10, not ${quote(text)}`);
  return pair;
}

const portRulesSchema = z
  .strictObject({
    dice: spelt(readTwoDice, z.string()).describe("Two plain dice, such as 2d10."),
    target: whole().describe("The lowest total that succeeds."),
    disciplineAt: whole({ min: 0 }).describe("The lowest Psy Rating that can meet a major need."),
    doublesOnMiss: yesOrNo.describe("Whether doubles bring a phenomenon on a miss too."),
    exhaustionStacks: yesOrNo.describe("Whether exhaustion adds up, or only the larger counts."),
    holdLapses: word(["rest", ...PERIODS, "never"]).describe("When unspent hold is lost."),
    possession: word(["refuse", "accept"]).describe("Whether a possessed psyker takes the daemon's bargain."),
    onMiss: effects.describe("Effects of any miss."),
    partial: partialSchema.optional().describe("A house rule: a near miss meets the need, at a cost."),
    strengths: named("strength", name("strength or table", ["skip"]), strengthSchema).describe(
      "The strengths, by name.",
    ),
    ratings: numbered({ min: 1 }, named("strength", name("strength or table"), name("tier"))).describe(
      "From each Psy Rating up, the tier that each strength offers.",
    ),
    tiers: named("tier", name("tier", ["miss", "partial"]), tierSchema).describe("The tiers, worst first."),
    tables: tables.describe("A table named after each strength, and any that they roll on."),
  })
  .meta({ title: "Port rules", description: "The Powered-by-the-Apocalypse move." });

const poolCap = wholeOrWord({ min: 1, max: LIMITS.dice, limitOn: "dice in one pool" }, ["unlimited"]);

const wildRulesSchema = z
  .strictObject({
    dieBonus: percentile({ min: 1 }).describe("Added to the target for each Warp Die."),
    focusBonus: percentile().describe("Added to the target of a build with a focus."),
    perilOn: whole({ max: WARP_DIE_SIDES }).describe("The lowest Warp Die that brings a peril, before modifiers."),
    maxChance: percentile({ min: 1, max: 100 }).describe("The highest d100 roll that can succeed."),
    perilTable: name("strength or table").describe("The table that a peril is rolled on."),
    internalise: word(["before", "after"]).describe("Whether points are paid before or after the dice are seen."),
    immunity: yesOrNo.describe("Whether the threshold can rise to 11, so that no die brings a peril."),
    onMiss: effects.describe("Effects of any miss."),
    grades: named("grade", name("grade", [NASCENT]), poolCap).describe("The most Warp Dice at each grade."),
    tables: tables.describe("The table of perils, and any others."),
  })
  .meta({ title: "Wild rules", description: "The percentile test with Warp Dice." });

const limitsSchema = z.strictObject({
  corruption: points(1).describe("The Corruption Points at which a psyker is lost."),
  insanity: points(1).describe("The Insanity Points at which a psyker is lost."),
  critical: points().describe("The damage beyond their wounds at which a psyker dies."),
});

export const rulesSchema = z.strictObject({
  limits: limitsSchema.describe("Where each track ends the campaign."),
  healing: word([...PERIODS, "never"]).describe("When damage goes back to 0."),
  fateSaves: z.array(word(SAVABLE_CAUSES)).describe("What burning a Fate point can cancel."),
  falling: numbered({ min: 0 }, amount).describe("From each height in metres up, the damage of a fall."),
  port: portRulesSchema,
  wild: wildRulesSchema,
});

export type Effect = z.output<typeof effectSchema>;
export type Entry = z.output<typeof entrySchema>;
export type Table = z.output<typeof tableSchema>;
export type Strength = z.output<typeof strengthSchema>;
export type Reward = z.output<typeof rewardSchema>;
export type PortRules = z.output<typeof portRulesSchema>;
export type WildRules = z.output<typeof wildRulesSchema>;
export type Rules = z.output<typeof rulesSchema>;
