import { combine, type Outcome, only } from "./outcome.ts";
import { LOCKED_OUT, type Plan, SKIPPED, type WildRoll } from "./plan.ts";
import type { Need, WildAction } from "./psyker-schema.ts";
import type { WildRules } from "./rules-schema.ts";
import type { Stage } from "./setup.ts";
import type { State } from "./state.ts";
import type { Turn } from "./turn.ts";
import { baseTarget, poolSize, wildBuildOf } from "./wild-pool.ts";
import { PERCENTILE, testWillpower } from "./willpower.ts";

export const WARP_DIE_SIDES = 10;
export const MOST_DEGREES = 3;
const POINTS_PER_DEGREE = 10;

export function planWild(stage: Stage, state: State, need: Need, action: WildAction): Plan {
  if (action.skip || action.dice === undefined) return SKIPPED;
  if (state.lockedOut) return LOCKED_OUT;
  const dice = poolSize(stage, need, action.dice);
  const storm = state.warpStorm > 0;
  return {
    type: "wild",
    need: need.need,
    target: baseTarget(stage, need) + stage.rules.wild.dieBonus * dice,
    dice,
    internalise: storm ? 0 : Math.min(action.internalise ?? 0, usefulPoints(stage, dice)),
    invoke: action.invoke ?? false,
    storm,
  };
}

export function rollWild(turn: Turn, roll: WildRoll): Outcome {
  const { wild } = turn.stage.rules;
  const hit = turn.play(testPower, roll);
  const { peril, paid } = roll.storm ? { peril: true, paid: 0 } : turn.play(throwWarpDice, roll);
  if (peril) turn.note({ type: "phenomenon" });
  const effects = [...(hit ? [] : wild.onMiss), ...(peril ? [{ table: wild.perilTable }] : [])];
  return combine(turn.stage, only("corruption", paid), turn.apply(effects));
}

function testPower(turn: Turn, { target, need }: WildRoll): boolean {
  const total = turn.roll(PERCENTILE, "power");
  const hit = total <= target && total <= turn.stage.rules.wild.maxChance;
  const degrees = Math.min(Math.floor((target - total) / POINTS_PER_DEGREE), MOST_DEGREES);
  turn.note({ type: "rolled", tier: hit ? degreesTier(degrees) : "miss", total, target });
  if (hit) turn.note({ type: "met", need });
  return hit;
}

export function degreesTier(degrees: number): string {
  return `degrees-${degrees}`;
}

function throwWarpDice(turn: Turn, roll: WildRoll): { peril: boolean; paid: number } {
  const { wild } = turn.stage.rules;
  const threshold = thresholdOf(turn.stage, roll.dice, roll.invoke && turn.play(invokes, roll));
  const offer = Math.min(roll.internalise, thresholdCeiling(wild) - threshold);
  turn.note({ type: "threshold", threshold });

  const highest = turn.roll({ count: roll.dice, sides: WARP_DIE_SIDES, keep: "highest" }, "Warp Dice");
  const needed = Math.max(0, highest + 1 - threshold);
  const averted = needed <= offer;
  const paid = wild.internalise === "before" ? offer : averted ? needed : 0;
  if (paid) turn.note({ type: "bought", amount: paid });
  return { peril: !averted, paid };
}

function invokes(turn: Turn): boolean {
  return testWillpower(turn, wildBuildOf(turn.stage).skills.invocation ?? 0, "invocation");
}

/** The lowest Warp Die that brings a peril, before any points are paid. */
export function thresholdOf({ rules, build }: Stage, dice: number, invoked: boolean): number {
  const threshold = rules.wild.perilOn - Math.max(0, dice - build.psyRating) + (invoked ? 1 : 0);
  return Math.min(threshold, thresholdCeiling(rules.wild));
}

/** The most Corruption Points that could raise the threshold of a pool. */
export function usefulPoints(stage: Stage, dice: number): number {
  return thresholdCeiling(stage.rules.wild) - thresholdOf(stage, dice, false);
}

export function thresholdCeiling({ immunity }: WildRules): number {
  return immunity ? WARP_DIE_SIDES + 1 : WARP_DIE_SIDES;
}
