import { unique } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { plural } from "../common/format.ts";
import { isTypoOf, matchWord, nearestWord, unknownWord } from "../common/words.ts";
import { HINTS } from "../rules/schema-fields.ts";
import type { Speller } from "./names.ts";
import { joinPath, type Segment, splitPath } from "./path-syntax.ts";
import { scenarioSchema } from "./scenario-schema.ts";
import { defaultOf, type FieldsShape, type ListShape, type NamesShape, type Schema, shapeOf } from "./shape.ts";
import { childOf, childrenOf, isNull, namesIn, type Tree, treeOf } from "./tree.ts";

/** `*` in a path. */
export const EVERY = Symbol("every");

export interface Step {
  key: string | typeof EVERY;
  schema: Schema;
  /** What stands at this key when the scenario gives nothing. */
  fallback?: Tree;
}

/** A path whose every key is known to make sense in a scenario. */
export interface Target {
  /** In its one spelling. */
  path: string;
  steps: Step[];
  schema: Schema;
  /** What stands there now; several things, after a `*`. */
  nodes: Tree[];
  /** Set when the last key would add a name, to the words for its being unknown. */
  newName?: { unknown: string; isTypo: boolean };
}

/** A step, with its spelling in the path and the number of typed segments that it uses up. */
interface Move extends Step {
  spelt: Segment[];
  used: number;
  newName?: Target["newName"];
}

/** Follows a typed path through a respelt scenario. Throws InputError. */
export function findTarget(root: Tree, path: string, spell: Speller): Target {
  const rest = splitPath(path);
  const moves: Move[] = [];
  let [schema, nodes]: [Schema, Tree[]] = [scenarioSchema, [root]];
  const pathSoFar = (): string => joinPath(moves.flatMap(({ spelt }) => spelt));
  while (rest.length > 0) {
    const shape = shapeOf(schema, { kind: "map", entries: new Map() });
    if (shape.kind === "value" || shape.kind === "anything") {
      throw new InputError(`${pathSoFar()} is a single value, with no keys inside it`);
    }
    const move = nextMove(shape, nodes, rest, spell);
    rest.splice(0, move.used);
    if (move.newName && rest.length > 0) throw new InputError(move.newName.unknown);
    moves.push(move);
    schema = move.schema;
    nodes = nodes.flatMap((node) => (move.key === EVERY ? childrenOf(node) : (reach(node, move) ?? [])));
  }
  return { path: pathSoFar(), steps: moves, schema, nodes, newName: moves.at(-1)?.newName };
}

/** The node one step down, unless there is none or it has been deleted. */
export function reach(node: Tree, { key, fallback }: Step): Tree | undefined {
  const child = childOf(node, String(key));
  return child && !isNull(child) ? child : fallback;
}

function nextMove(shape: FieldsShape | NamesShape | ListShape, nodes: Tree[], rest: Segment[], spell: Speller): Move {
  const [first] = rest;
  if (shape.kind === "fields") return fieldMove(shape, first);
  if (first.text === "*" && !first.isQuoted) {
    return { key: EVERY, schema: shape.kind === "list" ? shape.item : shape.value, spelt: [first], used: 1 };
  }
  return shape.kind === "list" ? itemMove(shape, nodes, first) : nameMove(shape, nodes, rest, spell);
}

function plainMove(key: string, schema: Schema): Move {
  return { key, schema, spelt: [{ text: key, isQuoted: false }], used: 1 };
}

function fieldMove({ fields }: FieldsShape, { text }: Segment): Move {
  const key = matchWord(text, Object.keys(fields));
  if (key === undefined) throw new InputError(unknownWord("key", text, Object.keys(fields)));
  const fallback = defaultOf(fields[key]);
  return { ...plainMove(key, fields[key]), fallback: fallback === undefined ? undefined : treeOf(fallback) };
}

function itemMove({ item }: ListShape, lists: Tree[], { text }: Segment): Move {
  const longest = lists.reduce((most, list) => Math.max(most, childrenOf(list).length), 0);
  const isIndex = /^\d+$/.test(text);
  if (isIndex && Number(text) < longest) return plainMove(String(Number(text)), item);
  // One action is written without its list, so its path needs no index.
  if (!isIndex && longest <= 1) return { key: "0", schema: item, spelt: [], used: 0 };
  const advice = isIndex ? `none at index ${text}` : `so put an index before "${text}"`;
  throw new InputError(`the list has ${plural(longest, "item")}, counted from 0, ${advice}`);
}

function nameMove(shape: NamesShape, maps: Tree[], rest: Segment[], spell: Speller): Move {
  const names = unique(maps.flatMap(namesIn));
  // A name may hold dots, so the longest run of keys that spells one is taken.
  for (let used = rest.length; used > 0; used--) {
    const run = rest.slice(0, used);
    const key = matchWord(run.map(({ text }) => text).join("."), names);
    if (key !== undefined) return { key, schema: shape.value, spelt: [{ ...run[0], text: key }], used };
  }
  const { data, error } = shape.key.safeParse(rest[0].text);
  if (error) throw new InputError(error.issues[0].message);
  const kind = HINTS.get(shape.key)?.names;
  const key = kind ? spell(kind, String(data)) : String(data);
  const move = { key, schema: shape.value, spelt: [{ ...rest[0], text: key }], used: 1 };
  if (!shape.noun || names.includes(key)) return move;
  const isTypo = isTypoOf(key, nearestWord(key, names) ?? "");
  return { ...move, newName: { unknown: unknownWord(shape.noun, key, names), isTypo } };
}

/** Whether `outer` is the same path as `inner`, or one with `*` that includes it. */
export function covers(outer: Target, inner: Target): boolean {
  return (
    outer.steps.length === inner.steps.length &&
    outer.steps.every(({ key }, index) => key === EVERY || key === inner.steps[index].key)
  );
}
