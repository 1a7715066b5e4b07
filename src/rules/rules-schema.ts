import type { Amount } from "../dice/amount.ts";
import type { Condition, Doom, NeedKind, Period, SAVABLE_CAUSES } from "./vocabulary.ts";

export interface Effect {
  corruption?: Amount;
  insanity?: Amount;
  damage?: Amount;
  fall?: Amount;
  lost?: Doom;
  condition?: Condition;
  until?: Period;
  exhaustion?: number;
  hazard?: string;
  table?: string;
  chance?: number;
  resist?: number;
  who?: "self" | "allies" | "all";
}

export interface Entry {
  /** 7, or "47-55". */
  roll: number | string;
  text?: string;
  effects: Effect[];
}

export interface Table {
  always: Effect[];
  entries: Record<string, Entry>;
}

export interface Strength {
  modifier: number;
  phenomenon: "doubles" | "always" | "never";
  onRoll: Effect[];
  onMiss: Effect[];
}

export interface Reward {
  exhaustion: number;
  minorHold: number;
  majorHold: number;
  effects: Effect[];
}

export interface PortRules {
  /** Always two plain dice, such as "2d10". */
  dice: string;
  target: number;
  disciplineAt: number;
  doublesOnMiss: boolean;
  exhaustionStacks: boolean;
  holdLapses: "rest" | Period | "never";
  possession: "refuse" | "accept";
  onMiss: Effect[];
  partial?: { at: number; effects: Effect[] };
  strengths: Record<string, Strength>;
  ratings: Record<string, Record<string, string>>;
  tiers: Record<string, Partial<Record<NeedKind, Reward>>>;
  tables: Record<string, Table>;
}

export interface WildRules {
  dieBonus: number;
  focusBonus: number;
  perilOn: number;
  maxChance: number;
  perilTable: string;
  internalise: "before" | "after";
  immunity: boolean;
  onMiss: Effect[];
  grades: Record<string, number | "unlimited">;
  tables: Record<string, Table>;
}

export interface Rules {
  limits: { corruption: number; insanity: number; critical: number };
  healing: Period | "never";
  fateSaves: (typeof SAVABLE_CAUSES)[number][];
  falling: Record<string, Amount>;
  port: PortRules;
  wild: WildRules;
}
