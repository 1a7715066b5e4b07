import { ceilingOf } from "./outcome.ts";
import type { Stage } from "./setup.ts";
import type { State } from "./state.ts";
import type { Cause, Doom } from "./vocabulary.ts";

/** The cause that ends the campaign, if one stands. Burns the psyker's Fate on those it can cancel. */
export function checkLoss(stage: Pick<Stage, "rules" | "build">, state: State, lost: Doom | null): Cause | null {
  if (lost && !burnFate(stage, state, lost)) return lost;
  if (state.damage >= ceilingOf(stage, "damage")) {
    if (!burnFate(stage, state, "injury")) return "injury";
    state.damage = 0;
  }
  if (state.corruption >= ceilingOf(stage, "corruption")) return "corruption";
  if (state.insanity >= ceilingOf(stage, "insanity")) return "insanity";
  return null;
}

function burnFate({ rules }: Pick<Stage, "rules">, state: State, cause: Doom | "injury"): boolean {
  if (state.fate === 0 || !rules.fateSaves.includes(cause)) return false;
  state.fate--;
  return true;
}
