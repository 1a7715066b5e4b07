import { InputError, orRefusal } from "../common/errors.ts";
import { VARIANTS } from "../rules/vocabulary.ts";
import { readInline } from "./document.ts";
import { mergeRules } from "./house-rules.ts";
import { EVERY, findTarget, reach, type Target } from "./paths.ts";
import type { Problems } from "./problems.ts";
import { type Reader, respell } from "./respell.ts";
import { type Schema, shapeOf } from "./shape.ts";
import { EMPTY_MAP, isNull, namesIn, type Place, type Tree, withEntries } from "./tree.ts";

/** One value for one path: a `--set`, or one step along an axis of a sweep. */
export interface Change {
  target: Target;
  /** Respelt. */
  value: Tree;
  /** Each node's copy with this change made, so that equal work gives the same node. */
  made: WeakMap<Tree, Tree>;
}

/** What `read` returns, or undefined once the InputError that it throws has been reported. */
export function attempt<Value>(problems: Problems, place: Place | undefined, read: () => Value): Value | undefined {
  const value = orRefusal(read);
  if (!(value instanceof InputError)) return value;
  problems.error(place, [], value.message);
  return undefined;
}

export function readTarget(reader: Reader, root: Tree, path: string, place: Place | undefined): Target | undefined {
  return attempt(reader.problems, place, () => findTarget(root, path, reader.spell));
}

/** The text after `PATH=`. A single value needs no quotes, whatever it holds, and a list needs no brackets. */
export function readValue(text: string, schema: Schema, place: Place, problems: Problems): Tree {
  const { kind } = shapeOf(schema);
  const isYaml = kind === "value" ? /^(["'].*["']|\{.*\}|null|~)$/is : /^([[{"']|(null|~)$)/i;
  if (isYaml.test(text)) return readInline(text, place, problems);
  if (kind === "list" && text.includes(",")) return readInline(`[${text}]`, place, problems);
  return { kind: "value", value: text, at: place };
}

export function changeOf(reader: Reader, target: Target, typed: Tree): Change | undefined {
  const { newName, schema, path } = target;
  const value = respell(reader, schema, typed, path.split("."));
  if (value.kind === "broken") return undefined;
  // A new name is taken at its word only when it is given whole, or is unlike any that is there.
  if (newName && value.kind !== "map" && (newName.isTypo || isNull(value))) {
    reader.problems.error(typed.at, [], newName.unknown);
    return undefined;
  }
  return { target, value, made: new WeakMap() };
}

/** The scenario with a change made. Under `rules` a map is merged in, as house rules are; elsewhere it replaces. */
export function applyChange(problems: Problems, root: Tree, change: Change): Tree {
  const changed = changeBelow(problems, root, change, 0);
  if (changed === root) problems.error(change.value.at, [], `nothing in the scenario matches ${change.target.path}`);
  return changed;
}

function changeBelow(problems: Problems, node: Tree, change: Change, depth: number): Tree {
  if (node.kind === "broken") return { ...node };
  const known = change.made.get(node);
  if (known) return known;
  const { key } = change.target.steps[depth];
  const everyKey = (): string[] => (node.kind === "list" ? Object.keys(node.items) : namesIn(node));
  const children = (key === EVERY ? everyKey() : [key]).flatMap((name): [string, Tree][] => {
    const child = changeChild(problems, node, name, change, depth);
    return child ? [[name, child]] : [];
  });
  const changed = children.length > 0 ? withChildren(node, children, isInRules(change)) : node;
  change.made.set(node, changed);
  return changed;
}

/** Undefined if the change does not reach this child. */
function changeChild(problems: Problems, node: Tree, key: string, change: Change, depth: number): Tree | undefined {
  const { steps, schema, path } = change.target;
  const child = reach(node, { ...steps[depth], key });
  if (node.kind === "list" && !child) return undefined;
  if (depth === steps.length - 1) {
    const value = { ...change.value, keyAt: child?.keyAt };
    return isInRules(change) && node.kind !== "list" ? mergeRules(problems, schema, child, value, [path]) : value;
  }
  // `*` passes over a build with no such block, rather than giving it a variant.
  const isAfterEvery = steps.slice(0, depth).some((step) => step.key === EVERY);
  if (!child && isAfterEvery && VARIANTS.some((variant) => variant === key)) return undefined;
  const before = child ?? { ...EMPTY_MAP, at: change.value.at };
  const after = changeBelow(problems, before, change, depth + 1);
  return after === before ? undefined : after;
}

function isInRules({ target }: Change): boolean {
  return target.steps[0].key === "rules";
}

function withChildren(node: Tree, children: [string, Tree][], keepsNull: boolean): Tree {
  if (node.kind === "list") {
    const changed = new Map(children);
    return {
      ...node,
      items: node.items.map((item, at) => changed.get(String(at)) ?? item).filter((item) => !isNull(item)),
    };
  }
  return withEntries(
    node,
    children.map(([key, child]) => [key, isNull(child) && !keepsNull ? undefined : child]),
  );
}
