import type { Chance } from "../dice/chance.ts";
import type { Outcome } from "./outcome.ts";
import type { Effect } from "./rules-schema.ts";
import type { Stage } from "./setup.ts";
import type { Condition, Doom, NeedKind, Period, Track } from "./vocabulary.ts";

/** Something that happened during a need, for whoever counts or narrates. */
export type Happening =
  | { type: "rolled"; tier: string; total: number; target: number }
  | { type: "met"; need: NeedKind }
  | { type: "phenomenon" }
  | { type: "entry"; table: string; entry: string }
  | { type: "points"; track: Track; amount: number; who: "self" | "ally" }
  | { type: "bought"; amount: number }
  | { type: "hazard"; name: string }
  | { type: "test"; purpose: "resistance" | "invocation"; passed: boolean }
  | { type: "threshold"; threshold: number }
  | { type: "lost"; doom: Doom }
  | { type: "condition"; condition: Condition; until: Period };

/** A part of a roll whose result depends on its subject, the stage and chance alone. */
export type Rule<Subject, Result> = (turn: Turn, subject: Subject) => Result;

/** What the rules are handed to resolve one need. Each engine has its own. */
export interface Turn extends Chance {
  readonly stage: Stage;
  note(happening: Happening): void;
  /** Plays `rule(turn, subject)`. An engine that enumerates works it out once, and merges equal results. */
  play<Subject extends object, Result>(rule: Rule<Subject, Result>, subject: Subject): Result;
  /** Plays each effect in order, and combines their outcomes. */
  apply(effects: readonly Effect[]): Outcome;
}
