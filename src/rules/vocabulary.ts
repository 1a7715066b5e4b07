// The game's fixed words. Everything else that has a name is data.

export const VARIANTS = ["port", "wild"] as const;
export type Variant = (typeof VARIANTS)[number];

export const NEED_KINDS = ["minor", "major"] as const;
export type NeedKind = (typeof NEED_KINDS)[number];

export const PERIODS = ["scene", "session"] as const;
export type Period = (typeof PERIODS)[number];

export const TRACKS = ["corruption", "insanity", "damage"] as const;
export type Track = (typeof TRACKS)[number];

export const CONDITIONS = ["pushOnly", "warpStorm", "lockedOut"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const DOOMS = ["warp", "possession"] as const;
export type Doom = (typeof DOOMS)[number];

export const SAVABLE_CAUSES = [...DOOMS, "injury"] as const;
export const CAUSES = [...SAVABLE_CAUSES, "corruption", "insanity"] as const;
export type Cause = (typeof CAUSES)[number];

export const POOL_WORDS = ["min", "rating", "max"] as const;

/** The grade of an untrained psyker, which no rules file lists. */
export const NASCENT = "nascent";

/** The strength that `pushOnly` forces. */
export const PUSH = "push";
