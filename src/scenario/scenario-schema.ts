import * as z from "zod";
import { LIMITS } from "../common/limits.ts";
import { matchWord } from "../common/words.ts";
import { buildSchema, campaignSchema, portActionSchema, wildActionSchema } from "../rules/psyker-schema.ts";
import { rulesSchema } from "../rules/rules-schema.ts";
import { anyNumber, freeName, freeText, HINTS, type Hint, named, spelt, whole, word } from "../rules/schema-fields.ts";
import { VARIANTS } from "../rules/vocabulary.ts";
import { parseTest } from "./conditions.ts";
import { formatTest } from "./format-test.ts";

const condition = spelt((text) => formatTest(parseTest(text)), z.string())
  .optional()
  .meta({ description: "When to take this action.", examples: ["need == major", "corruption >= 30 or pushOnly"] });

/** A bare word is `skip`, or else the value of `key`. */
function actionWord(key: string): Hint["short"] {
  return (word) => (matchWord(word, ["skip"]) ? { key: "skip", value: true } : { key, value: word });
}

const portLineSchema = z
  .strictObject({ if: condition, ...portActionSchema.shape })
  .meta({ title: "Port action", description: "What to do about a need. A strength alone, or `skip`, will do." })
  .register(HINTS, { short: actionWord("strength") });

const wildLineSchema = z
  .strictObject({ if: condition, ...wildActionSchema.shape })
  .meta({ title: "Wild action", description: "What to do about a need. The dice alone, or `skip`, will do." })
  .register(HINTS, { short: actionWord("dice") });

export const strategySchema = z
  .strictObject({
    port: z.array(portLineSchema).optional().describe("Actions in the port."),
    wild: z.array(wildLineSchema).optional().describe("Actions in the wild variant."),
  })
  .meta({
    title: "Strategy",
    description: "One action, or a list: the first whose `if` holds is taken, and the last has no `if`.",
  });

export const selectorSchema = z.strictObject({
  variant: word(VARIANTS).optional().describe("Only this variant."),
  build: freeName.optional().describe("Only this build."),
  strategy: freeName.optional().describe("Only this strategy."),
});

const bound = z.union([anyNumber, selectorSchema]).optional();

export const expectationSchema = z
  .strictObject({
    metric: freeName.meta({ description: "The metric to hold to a bound.", examples: ["death", "delivery"] }),
    ...selectorSchema.shape,
    below: bound.describe("An upper bound: a value, or selectors that name the cell to compare with."),
    above: bound.describe("A lower bound: a value, or selectors that name the cell to compare with."),
    between: z.tuple([anyNumber, anyNumber]).optional().describe("The lowest and highest values allowed."),
    by: anyNumber.optional().describe("The least margin, when comparing with another cell."),
  })
  .meta({ title: "Expectation", description: "A claim about every cell that its selectors match." });

export const houseRulesSchema = z
  .strictObject({
    extends: freeName.optional().meta({
      description: "What these rules are merged over: default, none, or the path of a rules file.",
      examples: ["default", "none"],
    }),
    ...rulesSchema.shape,
  })
  .meta({ title: "Rules", description: "House rules. Maps merge key by key, lists replace whole, and null deletes." });

export const scenarioSchema = z
  .strictObject({
    $schema: freeText.optional().describe("Where an editor finds this schema."),
    title: freeText.optional().describe("The report's heading; the file's name if not given."),
    trials: whole({ min: LIMITS.fewestTrials, max: LIMITS.mostTrials, limitOn: "trials per cell" })
      .default(1_000_000)
      .describe("Campaigns to play in each cell."),
    seed: whole({ min: 0, max: Number.MAX_SAFE_INTEGER }).default(1).describe("The same seed gives the same results."),
    campaign: campaignSchema.prefault({}),
    builds: named("build", freeName, buildSchema).describe("The psykers, by name."),
    strategies: named("strategy", freeName, strategySchema).describe("The ways to play them, by name."),
    rules: houseRulesSchema.optional(),
    sweep: z.record(z.string(), z.unknown()).default({}).describe("For each path, a list of values or a range A..B."),
    expect: z.array(expectationSchema).default([]).describe("Claims that `psyker check` and `psyker tune` test."),
  })
  .meta({ title: "Scenario", description: "Psyker builds and strategies, and the campaign that they face." });
