// From a file and its overrides to one tree for each sweep point.

import { remember } from "../common/collections.ts";
import { type Axis, readAxis } from "./axes.ts";
import { applyChange, attempt, type Change, changeOf, readTarget, readValue } from "./changes.ts";
import { extendRules, type RulesReader } from "./house-rules.ts";
import { splitAssignment } from "./path-syntax.ts";
import { covers } from "./paths.ts";
import type { Overrides } from "./scenario.ts";
import { childOf, EMPTY_MAP, entriesOf, nodeAt, type Place, type Tree, withEntries } from "./tree.ts";

export interface Plan {
  /** The scenario with its rules merged and every set made. */
  base: Tree;
  axes: Axis[];
  /** The same with one change from each axis made too. */
  treeAt(changes: readonly Change[]): Tree;
}

interface Assignment {
  path: string;
  text: string;
  at: Place;
}

/** These paths choose what the house rules are merged over, so they come before all others. */
const CHOOSES_BASE = /^rules(\.extends)?$/i;

/** `root` is respelt. */
export function planScenario(reader: RulesReader, root: Tree, overrides: Overrides): Plan {
  const { problems } = reader;
  const sets = assignmentsOf(reader, "--set", overrides.set);
  const rebase = rebaser(reader, root);
  const readSet = (tree: Tree, { path, text, at }: Assignment): Change | undefined => {
    const target = readTarget(reader, tree, path, at);
    return target && changeOf(reader, target, readValue(text, target.schema, at, problems));
  };

  const baseSets = sets.filter(({ path }) => CHOOSES_BASE.test(path)).flatMap((set) => readSet(root, set) ?? []);
  const setBase = baseSets.map(extendsIn).findLast(Boolean);
  const changes: Change[] = [];
  let base = rebase(setBase);
  for (const set of sets) {
    const change = readSet(base, set);
    if (!change) continue;
    changes.push(change);
    base = applyChange(problems, base, change);
  }

  const apply = (tree: Tree, change: Change): Tree => applyChange(problems, tree, change);
  const treeAt = (point: readonly Change[]): Tree => {
    const sweptBase = point.map(extendsIn).findLast(Boolean);
    return point.reduce(apply, sweptBase ? changes.reduce(apply, rebase(sweptBase)) : base);
  };
  return { base, axes: axesOf(reader, base, changes, overrides), treeAt };
}

export function assignmentsOf({ problems }: RulesReader, flag: string, texts: readonly string[] = []): Assignment[] {
  return texts.flatMap((typed) => {
    const at = `${flag} ${typed.length > 100 ? `${typed.slice(0, 100)}…` : typed}`;
    const [path, text] = attempt(problems, at, () => splitAssignment(typed)) ?? [];
    return path === undefined || text === undefined ? [] : { path, text, at };
  });
}

function extendsIn({ target, value }: Change): Tree | undefined {
  if (!CHOOSES_BASE.test(target.path)) return undefined;
  return target.steps.length === 1 ? childOf(value, "extends") : value;
}

/** Gives the scenario with its house rules merged over a given base, or else over the one that they name. */
function rebaser(reader: RulesReader, root: Tree): (base: Tree | undefined) => Tree {
  const trees = new Map<Tree | undefined, Tree>();
  const own = nodeAt(root, ["rules"]) ?? EMPTY_MAP;
  return (base) =>
    remember(trees, base, () => {
      const rules = base && own.kind !== "broken" ? withEntries(own, [["extends", base]]) : own;
      return withEntries(root, [["rules", extendRules(reader, rules)]]);
    });
}

function axesOf(reader: RulesReader, base: Tree, sets: readonly Change[], overrides: Overrides): Axis[] {
  const sweep = childOf(base, "sweep");
  const written = [...entriesOf(sweep)];
  if (overrides.ignoreSweep && written.length > 0) {
    reader.problems.warn(sweep?.keyAt, [], "this command leaves the sweep out; choose one of its points with --set");
  }
  const own = overrides.ignoreSweep ? [] : written;
  const added = assignmentsOf(reader, "--sweep", overrides.sweep).map(({ path, text, at }): [string, Tree] => [
    path,
    { kind: "value", value: text, at },
  ]);
  const axes = new Map<string, Axis>();
  for (const [index, [path, values]] of [...own, ...added].entries()) {
    const axis = readAxis(reader, base, path, values);
    if (!axis) continue;
    const { target, at } = axis;
    if (index < own.length && axes.has(target.path)) reader.problems.error(at, [], `${target.path} is swept twice`);
    // Setting a swept path pins it.
    if (sets.some((set) => covers(set.target, target))) continue;
    for (const set of sets.filter((set) => covers(target, set.target))) {
      reader.problems.warn(at, [], `the sweep of ${target.path} replaces the value set for ${set.target.path}`);
    }
    for (const { target: other } of axes.values()) {
      if (other.path === target.path || !(covers(other, target) || covers(target, other))) continue;
      reader.problems.error(at, [], `the sweeps of ${other.path} and ${target.path} overlap; keep one of them`);
    }
    axes.set(target.path, axis);
  }
  return [...axes.values()];
}
