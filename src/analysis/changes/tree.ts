import { own, range, unique } from "../../common/collections.ts";
import { isMap } from "../../common/merge.ts";

export type Path = (string | number)[];

/** A value that differs between two trees of plain data. A side on which it is absent is undefined. */
export interface TreeChange {
  path: Path;
  before: unknown;
  after: unknown;
}

/** Each difference, as deep down as it can be placed. The order of a list counts, and that of a map does not. */
export function treeChanges(before: unknown, after: unknown, path: Path = []): TreeChange[] {
  if (isMap(before) && isMap(after)) {
    const keys = unique([...Object.keys(before), ...Object.keys(after)]);
    return keys.flatMap((key) => treeChanges(own(before, key), own(after, key), [...path, key]));
  }
  if (isListOfMaps(before) && isListOfMaps(after)) return listChanges(before, after, path);
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ path, before, after }];
}

export function sameTree(one: unknown, other: unknown): boolean {
  return treeChanges(one, other).length === 0;
}

function isListOfMaps(value: unknown): value is object[] {
  return Array.isArray(value) && value.length > 0 && value.every(isMap);
}

/** The lists' common end is set aside, so that one item put in or taken out is one change. */
function listChanges(before: object[], after: object[], path: Path): TreeChange[] {
  let common = 0;
  const shortest = Math.min(before.length, after.length);
  while (common < shortest && sameTree(before.at(-1 - common), after.at(-1 - common))) common++;
  const [old, fresh] = [before, after].map((list) => list.slice(0, list.length - common));
  const indexes = range(0, Math.max(old.length, fresh.length) - 1);
  return indexes.flatMap((index) => treeChanges(old[index], fresh[index], [...path, index]));
}

/** A copy with every map's keys in order, and without those that are undefined. */
export function sortKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!isMap(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return Object.fromEntries(keys.sort(compareText).map((key) => [key, sortKeys(value[key])]));
}

/** The same order on every machine, which a locale's would not be. */
export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

export function mapValues<Value, Mapped>(
  record: Readonly<Record<string, Value>>,
  map: (value: Value, key: string) => Mapped,
): Record<string, Mapped> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
