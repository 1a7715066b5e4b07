import type { NeedKind } from "./vocabulary.ts";

/** How a need will be resolved, settled before any die is thrown. Equal plans have equal odds within a stage. */
export type Plan = Idle | HoldSpent | PortRoll | WildRoll;

export interface Idle {
  type: "idle";
  reason: string;
}

export interface HoldSpent {
  type: "hold";
  need: NeedKind;
}

export interface PortRoll {
  type: "port";
  need: NeedKind;
  strength: string;
  tier: string;
  bonus: number;
}

export interface WildRoll {
  type: "wild";
  need: NeedKind;
  target: number;
  dice: number;
  internalise: number;
  invoke: boolean;
  storm: boolean;
}

export const SKIPPED: Idle = { type: "idle", reason: "the strategy skips" };
export const LOCKED_OUT: Idle = { type: "idle", reason: "the psyker is locked out" };
