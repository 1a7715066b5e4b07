import { sum } from "../../common/collections.ts";
import { InputError, orRefusal } from "../../common/errors.ts";
import { readAxis } from "../../scenario/axes.ts";
import { newSpeller } from "../../scenario/names.ts";
import { EVERY, type Target } from "../../scenario/paths.ts";
import { assignmentsOf } from "../../scenario/plan.ts";
import { Problems } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { dataOf, treeOf } from "../../scenario/tree.ts";
import type { Path } from "../changes/tree.ts";

/** A path that `tune` may change, and the values to try. */
export interface Dial {
  path: string;
  values: unknown[];
  /** Why each value that the path cannot take was dropped. */
  refusals: string[];
  /** How far a value is from the present one, from 0 to 1. `changed` lists the settings that differ under it. */
  distance(value: unknown, changed: readonly Path[]): number;
}

/** Reads each `PATH=VALUES` as a sweep would, but does not mind some of the values being invalid. */
export function readDials(scenario: Scenario, vary: readonly string[]): Dial[] {
  const dials = vary.map((assignment) => readDial(scenario, assignment));
  const repeated = dials.find(({ path }, index) => dials.findIndex((dial) => dial.path === path) < index);
  if (repeated) throw new InputError(`--vary: ${repeated.path} is varied twice`);
  return dials;
}

function readDial({ file, settings }: Scenario, assignment: string): Dial {
  const problems = new Problems(file);
  const reader = { problems, spell: newSpeller(), file };
  const [axis] = assignmentsOf(reader, "--vary", [assignment]).map(({ path, text, at }) =>
    readAxis(reader, treeOf(settings), path, { kind: "value", value: text, at }),
  );
  const refusal = orRefusal(() => problems.throwErrors());
  if (!axis) throw refusal;
  const values = axis.stops.map(({ value }) => value);
  const refusals = refusal instanceof InputError ? refusal.message.split("\n") : [];
  return { path: axis.target.path, values, refusals, distance: ruler(axis.target, values) };
}

/** A number's distance is a share of the range in play, averaged over all that `*` stands for. Any other change is 1. */
function ruler(target: Target, values: readonly unknown[]): Dial["distance"] {
  const present = target.nodes.map(dataOf);
  const numbers = [...present, ...values].filter(isNumber);
  const span = Math.max(...numbers) - Math.min(...numbers);
  return (value, changed) => {
    if (!changed.some((path) => isAlong(target, path))) return 0;
    if (!isNumber(value) || present.length === 0 || span === 0) return 1;
    return sum(present.map((now) => (isNumber(now) ? Math.abs(value - now) / span : 1))) / present.length;
  };
}

/** Resolved rules no longer name the file that they extend, so any change to them is put down to it. */
function isAlong({ steps }: Target, path: Path): boolean {
  return steps
    .slice(0, path.length)
    .every(({ key }, at) => key === EVERY || key === "extends" || key === String(path[at]));
}

function isNumber(value: unknown): value is number {
  return typeof value === "number";
}
