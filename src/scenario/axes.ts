import { range } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { readNumber } from "../common/numbers.ts";
import { quote } from "../common/words.ts";
import { attempt, type Change, changeOf, readTarget } from "./changes.ts";
import { readInline } from "./document.ts";
import type { Target } from "./paths.ts";
import type { Reader } from "./respell.ts";
import { shapeOf } from "./shape.ts";
import { dataOf, type ListNode, type Place, type Tree } from "./tree.ts";

/** A swept path, with a change for each of its values. */
export interface Axis {
  target: Target;
  at: Place | undefined;
  stops: { value: unknown; change: Change }[];
}

const UNSWEPT: unknown[] = ["title", "sweep", "expect", "$schema"];

/** Reads one path and its values: a list, a range, or the text after `PATH=`. */
export function readAxis(reader: Reader, root: Tree, path: string, values: Tree): Axis | undefined {
  const at = values.keyAt ?? values.at;
  const target = readTarget(reader, root, path, at);
  const typed = target && attempt(reader.problems, values.at, () => valuesOf(reader, target, values));
  if (!target || !typed) return undefined;
  const stops = new Map<string, Axis["stops"][number]>();
  for (const node of typed) {
    const change = changeOf(reader, target, node);
    // Shorthand labels a point better than its long form does.
    const value = change && dataOf(node.kind === "value" && change.value.kind !== "value" ? node : change.value);
    if (change) stops.set(JSON.stringify(dataOf(change.value)), { value, change });
  }
  return stops.size > 0 ? { target, at, stops: [...stops.values()] } : undefined;
}

function valuesOf(reader: Reader, target: Target, values: Tree): Tree[] {
  if (UNSWEPT.includes(target.steps[0].key)) throw new InputError(`${target.path} cannot be swept`);
  const list = values.kind === "value" ? listFromText(reader, target, String(values.value ?? ""), values.at) : values;
  if (list.kind === "broken") return [];
  if (list.kind !== "list" || list.items.length === 0) {
    throw new InputError(`${target.path} needs a list of values, or a range such as 1..4`);
  }
  const items = list.asNumber === undefined ? list.items : listOrNumber(target, list, list.asNumber);
  let count = 0;
  return items.flatMap((item) => {
    const expanded = expandRange(item);
    count += expanded.length;
    if (count > LIMITS.cells) throw pastCellLimit(count);
    return expanded;
  });
}

function listFromText(reader: Reader, target: Target, text: string, place: Place | undefined): Tree {
  const at = place ?? reader.problems.home;
  const isOneValue = rangeEnds(text) ?? (/,0\d\d/.test(text) ? readNumber(text) : undefined);
  if (isOneValue !== undefined) return { kind: "list", items: [{ kind: "value", value: text, at }] };
  const list = readInline(`[${text}]`, at, reader.problems);
  const [only, second] = list.kind === "list" ? list.items : [];
  if (only?.kind !== "list" || second) return list;
  // In `[1, 2]` the brackets hold the values, unless the path itself takes such a list.
  const holdsLists = only.items.length > 0 && only.items.every((item) => item.kind === "list");
  return shapeOf(target.schema).kind !== "list" || holdsLists ? only : list;
}

/** `95,100` is two values for a percentile and `1,500` one for trials, but some paths could take either reading. */
function listOrNumber({ schema }: Target, { items, at }: ListNode, text: string): Tree[] {
  const shape = shapeOf(schema);
  const fits = (value: unknown): boolean => shape.kind === "value" && shape.schema.safeParse(value).success;
  if (!fits(text)) return items;
  if (!items.every((item) => fits(dataOf(item)))) return [{ kind: "value", value: text, at }];
  const [one, several] = [text.replaceAll(",", ""), text.replaceAll(",", ", ")];
  throw new InputError(`${quote(text)} is ambiguous; write ${one} for one value, or "${several}" for several`);
}

function rangeEnds(text: string): number[] | undefined {
  const ends = text.split("..").map(readNumber);
  return ends.length === 2 && ends.every((end) => end !== undefined) ? ends : undefined;
}

function expandRange(item: Tree): Tree[] {
  const text = item.kind === "value" ? String(item.value) : "";
  const [first, last] = rangeEnds(text) ?? [];
  if (first === undefined) return [item];
  if (text.includes("%") || !Number.isSafeInteger(first) || !Number.isSafeInteger(last)) {
    throw new InputError(`the range ${text} must be of whole numbers; list other values one by one`);
  }
  if (last < first) throw new InputError(`the range ${text} runs backwards; write ${last}..${first}`);
  if (last - first >= LIMITS.cells) throw pastCellLimit(last - first + 1);
  return range(first, last).map((value) => ({ kind: "value", value, at: item.at }));
}

export function pastCellLimit(count: number): InputError {
  const many = Number.isSafeInteger(count) ? formatCount(count) : "so many";
  return new InputError(`${many} cells is past the limit of ${formatCount(LIMITS.cells)} cells, after sweeps`);
}

/** Every way to pick one item from each list, the last list changing fastest. */
export function gridOf<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>((grid, list) => grid.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}
