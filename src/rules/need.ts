import { NOTHING, type Outcome } from "./outcome.ts";
import type { Plan } from "./plan.ts";
import { planPort, rollPort, spendHold } from "./port.ts";
import type { Need } from "./psyker-schema.ts";
import type { Stage } from "./setup.ts";
import type { State } from "./state.ts";
import type { Action } from "./strategy.ts";
import type { Turn } from "./turn.ts";
import { planWild, rollWild } from "./wild.ts";

// A need that arises goes: chooseLine, planNeed, resolvePlan, applyOutcome, checkLoss.

export function planNeed(stage: Stage, state: State, need: Need, action: Action): Plan {
  return stage.variant === "port" ? planPort(stage, state, need.need, action) : planWild(stage, state, need, action);
}

export function resolvePlan(turn: Turn, plan: Plan): Outcome {
  switch (plan.type) {
    case "idle":
      return NOTHING;
    case "hold":
      return spendHold(turn, plan);
    case "port":
      return rollPort(turn, plan);
    case "wild":
      return rollWild(turn, plan);
  }
}
