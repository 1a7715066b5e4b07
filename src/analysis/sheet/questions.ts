import { range, unique } from "../../common/collections.ts";
import { LIMITS } from "../../common/limits.ts";
import type { Build } from "../../rules/psyker-schema.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import type { Stage } from "../../rules/setup.ts";
import { NEED_KINDS, type NeedKind, type Variant } from "../../rules/vocabulary.ts";
import { mapValues } from "../changes/tree.ts";
import { plainBuild, plainNeed, plainWild, stageIn } from "../odds/psyker.ts";
import { offersOf, type Question } from "../odds/question.ts";

export const SHEET_ROLLS = 10;
export const WILLPOWERS = range(-4, 5);
export const POOLS = range(1, 10);

/** The psyker whose risks the general tables show. */
const TYPICAL = { portWillpower: 1, wildWillpower: 35 };
const USUAL_RATINGS = range(1, 6);
const MOST_RATINGS = 9;

export function portQuestion(rules: Rules, psyRating: number, need: NeedKind, willpower?: number): Question {
  const build = { ...plainBuild(psyRating), port: { willpower: willpower ?? TYPICAL.portWillpower } };
  return { stage: { firstSession: 1, variant: "port", rules, build }, need: plainNeed(need) };
}

/** Each Psy Rating at which what the port offers can change, rising. */
export function portRatings({ port }: Rules): number[] {
  const rungs = Object.keys(port.ratings).map((rung) => Math.max(1, Number(rung)));
  return unique([...rungs, Math.max(rungs[0], port.disciplineAt)]).sort((a, b) => a - b);
}

/** A strength at the highest rating that offers it, or nothing if none does. */
export function strengthQuestion(rules: Rules, strength: string, willpower?: number): Question | undefined {
  return portRatings(rules)
    .toReversed()
    .flatMap((rating) => NEED_KINDS.map((need) => portQuestion(rules, rating, need, willpower)))
    .map((question) => ({ ...question, choices: [strength] }))
    .find((question) => offersOf(question).offers.length > 0);
}

/** The same rules with nothing left to follow a port roll, for asking only whether it succeeds. */
export function withoutAftermath(rules: Rules): Rules {
  const { port } = rules;
  const strengths = mapValues(port.strengths, (strength) => ({
    ...strength,
    phenomenon: "never" as const,
    onRoll: [],
    onMiss: [],
  }));
  return {
    ...rules,
    port: { ...port, strengths, onMiss: [], partial: port.partial && { ...port.partial, effects: [] } },
  };
}

/** Every pool at the usual ratings and at those of the builds, with no grade to cap it and no danger but the peril. */
export function perilQuestions(rules: Rules, builds: readonly Build[]): Question[] {
  const uncapped = { ...rules, wild: { ...rules.wild, onMiss: [], grades: { any: LIMITS.dice } } };
  const ratings = unique([...USUAL_RATINGS, ...builds.flatMap(({ wild, psyRating }) => (wild ? [psyRating] : []))]);
  return ratings
    .slice(0, MOST_RATINGS)
    .sort((a, b) => a - b)
    .map((rating) => {
      const build = { ...plainBuild(rating), wild: plainWild("any", TYPICAL.wildWillpower) };
      const stage: Stage = { firstSession: 1, variant: "wild", rules: uncapped, build };
      return { stage, need: plainNeed("minor"), choices: POOLS };
    });
}

/** A scenario's build in its first session, with no more choices than a row could hold. */
export function buildQuestion(rules: Rules, variant: Variant, build: Build): Question {
  const question = { stage: stageIn(1, { variant, rules, build }), need: plainNeed("minor"), rolls: SHEET_ROLLS };
  const choices = offersOf(question).offers.map(({ choice }) => choice);
  return { ...question, choices: choices.slice(0, POOLS.length) };
}
