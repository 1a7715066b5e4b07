import type { Setup } from "./setup.ts";
import type { Period } from "./vocabulary.ts";

/** How long a condition lasts; 0 when it is not set. Ordered, so that the longer is the larger. */
export const DURATION: Record<Period, number> = { scene: 1, session: 2 };

/** All that can change about a psyker during a campaign. */
export interface State {
  corruption: number;
  insanity: number;
  damage: number;
  fate: number;
  exhaustion: number;
  minorHold: number;
  majorHold: number;
  pushOnly: number;
  warpStorm: number;
  lockedOut: number;
}

export function startingState({ build, start }: Pick<Setup, "build" | "start">): State {
  return {
    corruption: build.corruption,
    insanity: build.insanity,
    damage: start?.damage ?? 0,
    fate: build.fate,
    exhaustion: start?.exhaustion ?? 0,
    minorHold: 0,
    majorHold: 0,
    pushOnly: 0,
    warpStorm: 0,
    lockedOut: 0,
  };
}
