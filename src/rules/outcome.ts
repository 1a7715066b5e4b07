import type { Stage } from "./setup.ts";
import type { State } from "./state.ts";
import type { Doom, Track } from "./vocabulary.ts";

/** What one need does to a psyker's state. It never depends on their points or Fate. */
export interface Outcome extends Omit<State, "fate"> {
  lost: Doom | null;
}

export const NOTHING: Readonly<Outcome> = {
  corruption: 0,
  insanity: 0,
  damage: 0,
  exhaustion: 0,
  minorHold: 0,
  majorHold: 0,
  pushOnly: 0,
  warpStorm: 0,
  lockedOut: 0,
  lost: null,
};

/** An outcome that changes one thing. */
export function only(field: keyof Omit<Outcome, "lost">, amount: number): Outcome {
  const outcome = { ...NOTHING };
  outcome[field] = amount;
  return outcome;
}

/** The total at which a track ends the campaign. More of it changes nothing. */
export function ceilingOf({ rules, build }: Pick<Stage, "rules" | "build">, track: Track): number {
  if (track === "damage") return build.wounds + rules.limits.critical;
  return track === "corruption" ? rules.limits.corruption : rules.limits.insanity;
}

/** Two parts of one roll, taken together. */
export function combine(stage: Stage, first: Outcome, second: Outcome): Outcome {
  const both = { ...first };
  accumulate(stage, both, second);
  both.exhaustion += second.exhaustion;
  both.lost ??= second.lost;
  return both;
}

export function applyOutcome(stage: Stage, state: State, outcome: Outcome): void {
  accumulate(stage, state, outcome);
  state.exhaustion = stage.rules.port.exhaustionStacks
    ? state.exhaustion + outcome.exhaustion
    : Math.max(state.exhaustion, outcome.exhaustion);
}

export function addPoints(stage: Stage, total: Pick<State, Track>, more: Outcome): void {
  total.corruption = Math.min(total.corruption + more.corruption, ceilingOf(stage, "corruption"));
  total.insanity = Math.min(total.insanity + more.insanity, ceilingOf(stage, "insanity"));
  total.damage = Math.min(total.damage + more.damage, ceilingOf(stage, "damage"));
}

function accumulate(stage: Stage, total: Omit<State, "fate">, more: Outcome): void {
  addPoints(stage, total, more);
  total.minorHold += more.minorHold;
  total.majorHold += more.majorHold;
  total.pushOnly = Math.max(total.pushOnly, more.pushOnly);
  total.warpStorm = Math.max(total.warpStorm, more.warpStorm);
  total.lockedOut = Math.max(total.lockedOut, more.lockedOut);
}
