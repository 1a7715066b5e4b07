import { PLAIN_BODY } from "../../rules/defaults.ts";
import type { Build, Need, WildBuild } from "../../rules/psyker-schema.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import { type Stage, stageAt, stagesOf } from "../../rules/setup.ts";
import type { NeedKind, Variant } from "../../rules/vocabulary.ts";

/** A build with every default, made without the schema, which is slow to load. A test holds the two together. */
export function plainBuild(psyRating: number): Build {
  return { psyRating, ...PLAIN_BODY, fate: 0, corruption: 0, insanity: 0, advances: {} };
}

/** A wild psyker with no focus, and no power but the one that Willpower alone gives. */
export function plainWild(grade: string, willpower: number): WildBuild {
  return { grade, stats: { willpower }, skills: {}, powers: {}, focus: false };
}

export function plainNeed(need: NeedKind): Need {
  return { need, chance: 1, difficulty: 0 };
}

/** A build as its advances leave it in one game session. */
export function stageIn(session: number, psyker: { variant: Variant; rules: Rules; build: Build }): Stage {
  const campaign = { sessions: session, scenes: 1, needs: [], rest: "never" as const };
  return stageAt(stagesOf({ ...psyker, campaign }), session);
}
