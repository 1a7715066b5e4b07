import * as z from "zod";
import { InputError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { quote } from "../common/words.ts";
import { PLAIN_BODY } from "./defaults.ts";
import {
  HINTS,
  lowerName,
  name,
  named,
  numbered,
  percentile,
  points,
  probability,
  spelt,
  whole,
  wholeOrWord,
  word,
  yesOrNo,
} from "./schema-fields.ts";
import { NEED_KINDS, PERIODS, POOL_WORDS } from "./vocabulary.ts";
import { partsOfPower } from "./wild-pool.ts";

const needSchema = z
  .strictObject({
    need: word(NEED_KINDS).describe("The kind of power that would help."),
    chance: probability.default(1).describe("The probability that the need arises."),
    power: name("power").optional().describe("The wild power that it calls for; the build's first if not given."),
    difficulty: percentile().default(0).describe("Added to the wild target."),
  })
  .meta({ title: "Need", description: "A moment at which a power would help. `minor` or `major` alone will do." })
  .register(HINTS, { short: (kind) => ({ key: "need", value: kind }) });

const count = whole({ min: 1, max: LIMITS.needsPerCampaign, limitOn: "needs per campaign" });

export const campaignSchema = z
  .strictObject({
    sessions: count.default(10).describe("Game sessions in the campaign."),
    scenes: count.default(3).describe("Scenes in each game session."),
    needs: z
      .array(needSchema)
      .prefault([{ need: "minor" }, { need: "minor" }, { need: "major" }])
      .describe("The needs of every scene, in order."),
    rest: word([...PERIODS, "never"])
      .default("session")
      .describe("When exhaustion clears."),
  })
  .meta({ title: "Campaign", description: "What every psyker faces." });

function readPower(text: string): string {
  const parts = partsOfPower(text.toLowerCase());
  if (parts.length > 2 || parts.includes("")) {
    throw new InputError(`${quote(text)} is not a stat and a skill such as "willpower + command", or a stat alone`);
  }
  return parts.join(" + ");
}

const psyRating = whole({ min: 1 }).meta({ description: "The psyker's Psy Rating.", examples: [2] });
const grade = name("grade").meta({ description: "A key of `rules.wild.grades`, or nascent.", examples: ["epsilon"] });
const stat = percentile({ min: 0 });
const power = spelt(readPower, z.string());

const portBuildSchema = z.strictObject({
  willpower: whole().default(0).describe("The modifier to the roll, such as +1."),
});

const wildBuildSchema = z.strictObject({
  grade,
  stats: named("stat", lowerName, stat).describe("Percentile characteristics; `willpower` is required."),
  skills: named("skill", lowerName, percentile())
    .default({})
    .describe("Skill bonuses; `invocation` is used to invoke."),
  powers: named("power", name("power"), power).default({}).describe("Each power's `stat + skill`, or its lone stat."),
  focus: yesOrNo.default(false).describe("Whether the psyker has a psy focus."),
});

const wildAdvanceSchema = z.strictObject({
  grade: grade.optional(),
  stats: named("stat", lowerName, stat.nullable()).optional().describe("Stats that change."),
  skills: named("skill", lowerName, percentile().nullable()).optional().describe("Skills that change."),
  powers: named("power", name("power"), power.nullable()).optional().describe("Powers gained; null gives one up."),
  focus: yesOrNo.optional().describe("Whether the psyker has a psy focus."),
});

const advanceSchema = z
  .strictObject({
    psyRating: psyRating.optional(),
    port: z
      .strictObject({ willpower: whole().optional().describe("The new modifier.") })
      .optional()
      .describe("Changes to the port block."),
    wild: wildAdvanceSchema.optional().describe("Changes to the wild block."),
  })
  .meta({ title: "Advance", description: "Changes merged over the build, from the start of a game session on." });

export const buildSchema = z
  .strictObject({
    psyRating,
    wounds: points(1).default(PLAIN_BODY.wounds).describe("Damage that the psyker can take before it turns critical."),
    soak: points().default(PLAIN_BODY.soak).describe("Subtracted from each hit."),
    fate: points().default(0).describe("Fate points to burn."),
    corruption: points().default(0).describe("Corruption Points at the start."),
    insanity: points().default(0).describe("Insanity Points at the start."),
    port: portBuildSchema.optional().describe("Give this block to play the port."),
    wild: wildBuildSchema.optional().describe("Give this block to play the wild variant."),
    advances: numbered({ min: 1, max: LIMITS.needsPerCampaign }, advanceSchema)
      .default({})
      .describe("Advances, keyed by game session."),
  })
  .meta({ title: "Build", description: "One psyker." });

const skip = yesOrNo.optional().describe("Make no roll.");

export const portActionSchema = z.strictObject({
  skip,
  strength: name("strength or table")
    .optional()
    .meta({ description: "The strength to roll at.", examples: ["fettered", "unfettered", "push"] }),
  spendHold: yesOrNo.optional().describe("Set false to keep hold instead of spending it."),
});

export const wildActionSchema = z.strictObject({
  skip,
  dice: wholeOrWord({ min: 0, max: LIMITS.dice, limitOn: "dice in one pool" }, POOL_WORDS)
    .optional()
    .describe("Warp Dice to roll: a number, the fewest allowed, the Psy Rating, or enough to be sure."),
  internalise: points().optional().describe("The most Corruption Points to pay to raise the threshold."),
  invoke: yesOrNo.optional().describe("Test Invocation to raise the threshold by 1."),
});

export type Need = z.output<typeof needSchema>;
export type Campaign = z.output<typeof campaignSchema>;
export type PortBuild = z.output<typeof portBuildSchema>;
export type WildBuild = z.output<typeof wildBuildSchema>;
export type Advance = z.output<typeof advanceSchema>;
export type Build = z.output<typeof buildSchema>;
export type PortAction = z.output<typeof portActionSchema>;
export type WildAction = z.output<typeof wildActionSchema>;
