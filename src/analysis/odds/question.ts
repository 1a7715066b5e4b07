import { range } from "../../common/collections.ts";
import { LIMITS } from "../../common/limits.ts";
import { planNeed } from "../../rules/need.ts";
import type { Plan, PortRoll, WildRoll } from "../../rules/plan.ts";
import type { Need, WildAction } from "../../rules/psyker-schema.ts";
import type { Setup, Stage } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import type { Action } from "../../rules/strategy.ts";
import { poolRange, poolSize, whyForbidden } from "../../rules/wild-pool.ts";

/** A psyker as they stand, and the need that they face. */
export interface Question {
  stage: Stage;
  need: Need;
  start?: Setup["start"];
  /** What every pool of Warp Dice is rolled with. */
  care?: Pick<WildAction, "internalise" | "invoke">;
  /** The strengths or pool sizes to weigh, when not all of them. */
  choices?: readonly Choice[];
  /** Also asks about this many rolls in a row. */
  rolls?: number;
}

/** A strength, or a number of Warp Dice. */
export type Choice = string | number;

export interface Offer {
  choice: Choice;
  action: Action;
  plan: PortRoll | WildRoll;
}

export interface Refusal {
  choice: Choice;
  reason: string;
}

const FEWEST_POOLS_WEIGHED = 5;

/** Sorts the choices into those that the rules offer and those that they refuse. */
export function offersOf(question: Question): { offers: Offer[]; refusals: Refusal[] } {
  const offers: Offer[] = [];
  const refusals: Refusal[] = [];
  for (const choice of question.choices ?? choicesOf(question)) {
    const action =
      typeof choice === "string" ? { strength: choice, spendHold: false } : { ...question.care, dice: choice };
    const plan = planOf(question, action);
    if (plan.type === "idle") refusals.push({ choice, reason: plan.reason });
    else if (plan.type !== "hold") offers.push({ choice, action, plan });
  }
  return { offers, refusals };
}

function planOf({ stage, need, start }: Question, action: Action): Plan {
  const reason = stage.variant === "wild" ? whyForbidden(stage, action) : undefined;
  return reason
    ? { type: "idle", reason }
    : planNeed(stage, startingState({ build: stage.build, start }), need, action);
}

/** Every strength, or every pool. With no cap, the pools stop once more dice cannot raise the chance of success. */
function choicesOf({ stage, need }: Question): Choice[] {
  if (stage.variant === "port") return Object.keys(stage.rules.port.strengths);
  const [fewest, most] = poolRange(stage);
  if (Number.isFinite(most)) return range(fewest, most);
  const enough = Math.max(poolSize(stage, need, "max"), fewest + FEWEST_POOLS_WEIGHED - 1);
  return range(fewest, Math.min(enough, LIMITS.dice));
}
