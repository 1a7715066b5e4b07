import { plainNeed } from "../../analysis/odds/psyker.ts";
import { offersOf, type Question } from "../../analysis/odds/question.ts";
import { InputError } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { ceilingOf } from "../../rules/outcome.ts";
import type { Stage } from "../../rules/setup.ts";
import { NEED_KINDS, type Variant } from "../../rules/vocabulary.ts";
import type { Flags } from "../command.ts";
import { wordFlag } from "../flags.ts";
import { buildFrom, wholeFlag } from "./build.ts";
import type { Cast } from "./cast.ts";

export function questionFrom(flags: Flags, variant: Variant, cast: Omit<Cast, "title">): Question {
  const stage: Stage = { firstSession: 1, variant, rules: cast.rules, build: buildFrom(flags, variant, cast) };
  const dice = wholeFlag(flags, "dice", { min: 1, max: LIMITS.dice });
  const question: Question = {
    stage,
    need: {
      ...plainNeed(wordFlag(flags, "need", NEED_KINDS) ?? "minor"),
      difficulty: wholeFlag(flags, "difficulty") ?? 0,
    },
    start: {
      damage: wholeFlag(flags, "damage", { min: 0, max: ceilingOf(stage, "damage") - 1 }),
      exhaustion: wholeFlag(flags, "exhaustion", { min: 0 }),
    },
    care: { internalise: wholeFlag(flags, "internalise", { min: 0 }), invoke: flags.invoke === true },
    choices: dice === undefined ? undefined : [dice],
    rolls: wholeFlag(flags, "rolls", { min: 1, max: LIMITS.needsPerCampaign }),
  };
  if (variant === "wild") refuseForbidden(question);
  return question;
}

/** Some pool is always on offer, unless the flags ask for what the psyker may not do. */
function refuseForbidden(question: Question): void {
  const { offers, refusals } = offersOf(question);
  if (offers.length > 0) return;
  const reason = refusals[0]?.reason ?? `the smallest pool is past the limit of ${LIMITS.dice} dice`;
  throw new InputError(`That roll is not allowed: ${reason}`);
}
