import type { Possibility } from "../../dice/distribution.ts";

/** Every distinct result of a rule, likeliest first. */
export interface Odds<Value = unknown> {
  branches: Branch<Value>[];
  /** The odds of the rules that this one played in turn. */
  parts: Odds[];
}

/**
 * One result. What was counted on the way to it (tiers, entries, hazards, the ally's points) is kept apart in `ways`,
 * so that it never multiplies the results that an engine must follow.
 */
export interface Branch<Value = unknown> extends Possibility<Value> {
  /** Empty when nothing is counted on any of them. */
  ways: Way[];
  /** The running total of the ways' probabilities, once sampling has needed it. */
  cumulative?: number[];
  /** How often an engine has taken this branch since the counts were last settled. */
  taken: number;
}

export interface Way {
  probability: number;
  /** Counters and amounts, in turn. */
  counts: number[];
  /** The branches of the parts that this way went through. */
  through: Branch[];
}
