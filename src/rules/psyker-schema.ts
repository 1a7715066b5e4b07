import type { NeedKind, Period, POOL_WORDS } from "./vocabulary.ts";

export interface Need {
  need: NeedKind;
  chance: number;
  power?: string;
  difficulty: number;
}

export interface Campaign {
  sessions: number;
  scenes: number;
  needs: Need[];
  rest: Period | "never";
}

export interface PortBuild {
  willpower: number;
}

export interface WildBuild {
  grade: string;
  stats: Record<string, number>;
  skills: Record<string, number>;
  /** "willpower + command", or a stat alone. */
  powers: Record<string, string>;
  focus: boolean;
}

export interface Advance {
  psyRating?: number;
  port?: Partial<PortBuild>;
  wild?: Partial<WildBuild>;
}

export interface Build {
  psyRating: number;
  wounds: number;
  soak: number;
  fate: number;
  corruption: number;
  insanity: number;
  port?: PortBuild;
  wild?: WildBuild;
  advances: Record<string, Advance>;
}

export interface PortAction {
  skip?: boolean;
  strength?: string;
  spendHold?: boolean;
}

export interface WildAction {
  skip?: boolean;
  dice?: number | (typeof POOL_WORDS)[number];
  internalise?: number;
  invoke?: boolean;
}
