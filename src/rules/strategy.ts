import type { PortAction, WildAction } from "./psyker-schema.ts";
import type { State } from "./state.ts";
import type { Condition, NeedKind } from "./vocabulary.ts";

export const QUANTITIES = [
  "session",
  "scene",
  "psyRating",
  "corruption",
  "insanity",
  "damage",
  "fate",
  "exhaustion",
  "minorHold",
  "majorHold",
] as const;
export type Quantity = (typeof QUANTITIES)[number];

export const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="] as const;
export type Comparison = (typeof COMPARISONS)[number];

export type Atom =
  | { op: Comparison; quantity: Quantity; value: number }
  | { op: "need"; kind: NeedKind }
  | { op: "under"; condition: Condition };

/** A parsed `if`. */
export type Test = Atom | { op: "not"; test: Test } | { op: "and" | "or"; tests: Test[] };

export const NEVER: Test = { op: "or", tests: [] };

export type Action = PortAction & WildAction;

export interface Line {
  when?: Test;
  action: Action;
}

/** Where in the campaign a need arises. */
export interface Moment {
  session: number;
  scene: number;
  psyRating: number;
  need: NeedKind;
}

export function holds(test: Test, state: State, moment: Moment): boolean {
  switch (test.op) {
    case "need":
      return moment.need === test.kind;
    case "under":
      return state[test.condition] > 0;
    case "not":
      return !holds(test.test, state, moment);
    case "and":
      return test.tests.every((part) => holds(part, state, moment));
    case "or":
      return test.tests.some((part) => holds(part, state, moment));
    default:
      return compare(quantityOf(test.quantity, state, moment), test.op, test.value);
  }
}

function quantityOf(quantity: Quantity, state: State, moment: Moment): number {
  const ofMoment = quantity === "session" || quantity === "scene" || quantity === "psyRating";
  return ofMoment ? moment[quantity] : state[quantity];
}

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case "==":
      return left === right;
    case "!=":
      return left !== right;
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case ">=":
      return left >= right;
  }
}

/** The index of the first line whose `if` holds. */
export function chooseLine(strategy: readonly Line[], state: State, moment: Moment): number {
  return strategy.findIndex(({ when }) => !when || holds(when, state, moment));
}

/** Each whole value of a quantity at which the strategy may act unlike it does one below, rising. */
export function thresholdsOf(strategy: readonly Line[], quantity: Quantity): number[] {
  const thresholds = new Set<number>();
  const visit = (test: Test): void => {
    if ("test" in test) visit(test.test);
    else if ("tests" in test) test.tests.forEach(visit);
    else if ("quantity" in test && test.quantity === quantity) {
      for (const value of [Math.floor(test.value), Math.floor(test.value) + 1]) {
        if (compare(value, test.op, test.value) !== compare(value - 1, test.op, test.value)) thresholds.add(value);
      }
    }
  };
  for (const { when } of strategy) if (when) visit(when);
  return [...thresholds].sort((a, b) => a - b);
}

/** What is left of a test once `verdict` has settled the atoms that it can. */
export function whatRemains(test: Test, verdict: (atom: Atom) => boolean | undefined): Test | boolean {
  if (test.op === "not") {
    const inner = whatRemains(test.test, verdict);
    return typeof inner === "boolean" ? !inner : { op: "not", test: inner };
  }
  if (!("tests" in test)) return verdict(test) ?? test;
  const deciding = test.op === "or";
  const parts = test.tests.map((part) => whatRemains(part, verdict));
  const tests = parts.filter((part) => typeof part !== "boolean");
  if (parts.includes(deciding)) return deciding;
  return tests.length > 0 ? { op: test.op, tests } : !deciding;
}
