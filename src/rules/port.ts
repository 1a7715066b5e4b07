import { own } from "../common/collections.ts";
import { formulaOf } from "../dice/amount.ts";
import { oneDie } from "../dice/chance.ts";
import { enter } from "./effects.ts";
import { combine, NOTHING, type Outcome, only } from "./outcome.ts";
import { type HoldSpent, type Idle, LOCKED_OUT, type Plan, type PortRoll, SKIPPED } from "./plan.ts";
import type { PortAction, PortBuild } from "./psyker-schema.ts";
import type { Effect, PortRules, Reward } from "./rules-schema.ts";
import type { Stage } from "./setup.ts";
import type { State } from "./state.ts";
import { facesOf, rungAt } from "./tables.ts";
import type { Turn } from "./turn.ts";
import { type NeedKind, PUSH } from "./vocabulary.ts";

export const HOLD = { minor: "minorHold", major: "majorHold" } as const;

export function planPort(stage: Stage, state: State, need: NeedKind, action: PortAction): Plan {
  if (state[HOLD[need]] > 0 && action.spendHold !== false) return { type: "hold", need };
  if (action.skip || action.strength === undefined) return SKIPPED;
  if (state.lockedOut) return LOCKED_OUT;

  const { port } = stage.rules;
  const { psyRating } = stage.build;
  const strength = state.pushOnly ? PUSH : action.strength;
  const tier = own(rungAt(port.ratings, psyRating), strength);
  if (tier === undefined) return idle(`Psy Rating ${psyRating} does not offer ${strength}`);
  if (need === "major" && psyRating < port.disciplineAt) {
    return idle(`a major power takes Psy Rating ${port.disciplineAt}`);
  }
  if (!port.tiers[tier][need]) {
    return idle(`${strength} at Psy Rating ${psyRating} gives a ${tier} success, which buys no ${need} power`);
  }
  return { type: "port", need, strength, tier, bonus: bonusOf(stage, strength, state.exhaustion) };
}

function bonusOf({ rules, build }: Stage, strength: string, exhaustion: number): number {
  return (build.port as PortBuild).willpower + rules.port.strengths[strength].modifier - exhaustion;
}

/** The least exhaustion at which the best throw misses, at every strength. */
export function hopelessExhaustion(stage: Stage): number {
  const { port } = stage.rules;
  const bestBonus = Math.max(...Object.keys(port.strengths).map((strength) => bonusOf(stage, strength, 0)));
  const bestTotal = 2 * formulaOf(port.dice).dice.sides + bestBonus;
  let exhaustion = 0;
  while (resultOf(port, bestTotal - exhaustion) !== "miss") exhaustion++;
  return exhaustion;
}

function idle(reason: string): Idle {
  return { type: "idle", reason };
}

export function spendHold(turn: Turn, { need }: HoldSpent): Outcome {
  turn.note({ type: "met", need });
  return only(HOLD[need], -1);
}

export function rollPort(turn: Turn, roll: PortRoll): Outcome {
  const { port } = turn.stage.rules;
  const strength = port.strengths[roll.strength];
  const reward = port.tiers[roll.tier][roll.need] as Reward;
  const { result, phenomenonFace } = turn.play(throwDice, roll);

  const gained = { ...NOTHING };
  const effects: Effect[] = [...strength.onRoll];
  if (result === "miss") effects.push(...port.onMiss, ...strength.onMiss);
  else {
    turn.note({ type: "met", need: roll.need });
    gained.exhaustion = reward.exhaustion;
    effects.push(...reward.effects);
  }
  if (result === "partial") effects.push(...(port.partial?.effects ?? []));
  if (result === "success") {
    gained.minorHold = reward.minorHold;
    gained.majorHold = reward.majorHold;
  }
  if (phenomenonFace) {
    turn.note({ type: "phenomenon" });
    effects.push(...enter(turn, roll.strength, facesOf(port.tables[roll.strength])[phenomenonFace - 1]));
  }
  return combine(turn.stage, gained, turn.apply(effects));
}

type Result = "success" | "partial" | "miss";

function throwDice(turn: Turn, roll: PortRoll): { result: Result; phenomenonFace: number | null } {
  const { port } = turn.stage.rules;
  const die = oneDie(formulaOf(port.dice).dice.sides);
  const first = turn.roll(die, "first die");
  const second = turn.roll(die, "second die");
  const total = first + second + roll.bonus;
  const result = resultOf(port, total);
  turn.note({ type: "rolled", tier: result === "success" ? roll.tier : result, total, target: port.target });

  const { phenomenon } = port.strengths[roll.strength];
  const matched = phenomenon === "always" || (phenomenon === "doubles" && first === second);
  return { result, phenomenonFace: matched && (result !== "miss" || port.doublesOnMiss) ? first : null };
}

function resultOf({ target, partial }: PortRules, total: number): Result {
  if (total >= target) return "success";
  return partial && total >= partial.at ? "partial" : "miss";
}
