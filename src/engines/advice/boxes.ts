import type { State } from "../../rules/state.ts";
import type { Action, Line, Moment, Quantity, Test } from "../../rules/strategy.ts";
import { CONDITIONS, type Condition } from "../../rules/vocabulary.ts";

/** What a readable line may ask about, in the order that it asks. Each is a whole number from 0. */
export const FEATURES = [
  "need",
  "session",
  "scene",
  "fate",
  "damage",
  "corruption",
  "insanity",
  "exhaustion",
  "minorHold",
  "majorHold",
  ...CONDITIONS,
] as const;
export type Feature = (typeof FEATURES)[number];

/** A feature must lie from `low` to `high`. An open side is 0 or Infinity. */
export interface Bound {
  feature: Feature;
  low: number;
  high: number;
}

/** A line of a strategy in the form that the search edits: if every bound holds, take this action. */
export interface Box {
  bounds: Bound[];
  action: number;
}

export const OPEN = Number.POSITIVE_INFINITY;

function isCondition(feature: Feature): feature is Condition {
  return (CONDITIONS as readonly string[]).includes(feature);
}

export function featureValue(feature: Feature, state: State, moment: Moment): number {
  if (feature === "need") return Number(moment.need === "major");
  if (feature === "session" || feature === "scene") return moment[feature];
  return isCondition(feature) ? Math.min(1, state[feature]) : state[feature];
}

export function isYesOrNo(feature: Feature): boolean {
  return feature === "need" || isCondition(feature);
}

/** How many comparisons it takes to write. */
export function lengthOf({ low, high }: Pick<Bound, "low" | "high">): number {
  return low === high ? 1 : Number(low > 0) + Number(high < OPEN);
}

export function withBound(box: Box, bound: Bound): Box {
  const others = box.bounds.filter(({ feature }) => feature !== bound.feature);
  const bounds = lengthOf(bound) > 0 ? [...others, bound] : others;
  return { ...box, bounds: bounds.sort((a, b) => FEATURES.indexOf(a.feature) - FEATURES.indexOf(b.feature)) };
}

/** The boxes as a strategy. The first with no bounds ends it. */
export function linesOf(boxes: readonly Box[], actions: readonly Action[]): Line[] {
  const reached = boxes.slice(0, boxes.findIndex(({ bounds }) => bounds.length === 0) + 1);
  return reached.map(({ bounds, action }) => {
    const tests = bounds.flatMap(testsOf);
    return {
      ...(tests.length > 0 && { when: tests.length > 1 ? { op: "and", tests } : tests[0] }),
      action: actions[action],
    };
  });
}

function testsOf({ feature, low, high }: Bound): Test[] {
  if (feature === "need") return [{ op: "need", kind: low > 0 ? "major" : "minor" }];
  if (isCondition(feature)) {
    const test: Test = { op: "under", condition: feature };
    return [low > 0 ? test : { op: "not", test }];
  }
  const quantity: Quantity = feature;
  if (low === high) return [{ op: "==", quantity, value: low }];
  return [
    ...(low > 0 ? [{ op: ">=", quantity, value: low } as const] : []),
    ...(high < OPEN ? [{ op: "<=", quantity, value: high } as const] : []),
  ];
}
