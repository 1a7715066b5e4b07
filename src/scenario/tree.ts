// Input is held as a tree whose every node remembers where it was typed. Trees are never changed, only
// copied along one path, so sweep points share whatever they have in common.

import { InputError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import type { Location } from "./scenario.ts";

export type Path = readonly (string | number)[];

/** A spot in a file, or a flag as it was typed. */
export type Place = Location | string;

interface Placed {
  at?: Place;
  /** Where the key that leads to this node stands. */
  keyAt?: Place;
}

export interface ValueNode extends Placed {
  kind: "value";
  value: string | number | boolean | null;
}

export interface ListNode extends Placed {
  kind: "list";
  items: Tree[];
  /** The list's text, if it also reads as one number: `1,500`. */
  asNumber?: string;
}

export interface MapNode extends Placed {
  kind: "map";
  entries: Map<string, Tree>;
}

/** Stands in for input whose problem has been reported, so that it causes no others. */
export interface BrokenNode extends Placed {
  kind: "broken";
}

export type Tree = ValueNode | ListNode | MapNode | BrokenNode;

export const EMPTY_MAP: MapNode = { kind: "map", entries: new Map() };

export function broken({ at, keyAt }: Placed): BrokenNode {
  return { kind: "broken", at, keyAt };
}

export function isNull(node: Tree | undefined): boolean {
  return node?.kind === "value" && node.value === null;
}

export function treeOf(data: unknown, depth = 0): Tree {
  if (typeof data !== "object" || data === null) return { kind: "value", value: (data ?? null) as ValueNode["value"] };
  if (depth >= LIMITS.nesting) throw new InputError(`The data is nested past the limit of ${LIMITS.nesting} deep`);
  if (Array.isArray(data)) return { kind: "list", items: Array.from(data, (item) => treeOf(item, depth + 1)) };
  const given = Object.entries(data).filter(([, value]) => value !== undefined);
  return { kind: "map", entries: new Map(given.map(([key, value]) => [key, treeOf(value, depth + 1)])) };
}

export function dataOf(node: Tree): unknown {
  if (node.kind === "list") return node.items.map(dataOf);
  if (node.kind === "map") return Object.fromEntries([...node.entries].map(([key, child]) => [key, dataOf(child)]));
  return node.kind === "value" ? node.value : undefined;
}

export function entriesOf(node: Tree | undefined): ReadonlyMap<string, Tree> {
  return (node?.kind === "map" ? node : EMPTY_MAP).entries;
}

export function childOf(node: Tree | undefined, key: string | number): Tree | undefined {
  return node?.kind === "list" ? node.items[Number(key)] : entriesOf(node).get(String(key));
}

export function nodeAt(root: Tree | undefined, path: Path): Tree | undefined {
  return path.reduce(childOf, root);
}

/** The nodes that exist along a path, from the root down. */
export function nodesAlong(root: Tree, path: Path): Tree[] {
  const child = path.length > 0 ? childOf(root, path[0]) : undefined;
  return [root, ...(child ? nodesAlong(child, path.slice(1)) : [])];
}

/** A copy of a map with these keys set, or left out where the child is undefined. */
export function withEntries(node: Tree, changes: [key: string, child: Tree | undefined][]): MapNode {
  const entries = new Map(entriesOf(node));
  for (const [key, child] of changes) {
    if (child) entries.set(key, child);
    else entries.delete(key);
  }
  return { kind: "map", entries, at: node.at, keyAt: node.keyAt };
}

/** The keys of a map, but for those that null has deleted. */
export function namesIn(node: Tree | undefined): string[] {
  return [...entriesOf(node)].flatMap(([name, child]) => (isNull(child) ? [] : name));
}

export function childrenOf(node: Tree): Tree[] {
  return node.kind === "list" ? node.items : [...entriesOf(node).values()].filter((child) => !isNull(child));
}
