import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from "yaml";
import { LIMITS } from "../common/limits.ts";
import { readNumber } from "../common/numbers.ts";
import { quote } from "../common/words.ts";
import type { Problems } from "./problems.ts";
import { broken, entriesOf, type Place, type Tree } from "./tree.ts";

export const TOO_DEEP = `the file is nested past the limit of ${LIMITS.nesting} deep`;

export interface YamlSource {
  text: string;
  isJson: boolean;
  placeAt(offset: number): Place;
  problems: Problems;
}

interface Walk extends YamlSource {
  /** Each anchor's tree, and how many aliases were expanded to make it. */
  anchors: Map<string, { tree: Tree; expansions: number }>;
  expansions: number;
}

export function treeOfYaml(contents: ParsedNode | null, source: YamlSource): Tree {
  return convert({ ...source, anchors: new Map(), expansions: 0 }, contents, 0);
}

function convert(walk: Walk, node: ParsedNode | null, depth: number): Tree {
  if (!node) return { kind: "value", value: null };
  const at = walk.placeAt(node.range[0]);
  if (isAlias(node)) return expand(walk, node, at);
  if (!isScalar(node) && depth >= LIMITS.nesting) return refuse(walk, at, TOO_DEEP);
  const before = walk.expansions;
  const tree = isScalar(node) ? scalarOf(node) : isMap(node) ? mapOf(walk, node, depth) : listOf(walk, node, depth);
  tree.at ??= at;
  if (node.anchor) walk.anchors.set(node.anchor, { tree, expansions: walk.expansions - before });
  return tree;
}

function refuse(walk: Walk, at: Place, message: string): Tree {
  walk.problems.error(at, [], message);
  return broken({ at });
}

function expand(walk: Walk, { source }: Alias, at: Place): Tree {
  if (walk.expansions > LIMITS.aliases) return broken({ at });
  const anchor = walk.anchors.get(source);
  if (!anchor) return refuse(walk, at, `the alias *${source} needs an anchor &${source} that ends before it`);
  walk.expansions += 1 + anchor.expansions;
  if (walk.expansions <= LIMITS.aliases) return anchor.tree;
  return refuse(walk, at, `the file is past the limit of ${LIMITS.aliases} alias expansions`);
}

function scalarOf({ source, type }: Scalar.Parsed): Tree {
  return { kind: "value", value: type === "PLAIN" && /^(~|null|)$/i.test(source) ? null : source };
}

function listOf(walk: Walk, list: YAMLSeq.Parsed, depth: number): Tree {
  const items = list.items.map((item) => convert(walk, item, depth + 1));
  if (!list.flow || walk.isJson) return { kind: "list", items };
  const inside = walk.text.slice(list.range[0] + 1, list.range[1] - 1).trim();
  // "[1,2]" is a list, but "[1,000]" and "[0,5, 1,500]" hold numbers that their commas have split.
  const suspect = /,\s/.test(inside) ? /^,\d{3}(?!\d)|^,0\d/ : /^,0\d/;
  const split = list.items.find((item) => suspect.test(commaAfter(walk, item)));
  if (split) return refuseSplit(walk, split);
  return { kind: "list", items, asNumber: items.length > 1 && readNumber(inside) !== undefined ? inside : undefined };
}

/** The comma and digits that come straight after a number. */
function commaAfter(walk: Walk, node: ParsedNode | null): string {
  if (!isScalar(node) || node.type !== "PLAIN" || !/\d$/.test(node.source)) return "";
  return /^(,\d+)+%?/.exec(walk.text.slice(node.range[1], node.range[1] + 30))?.[0] ?? "";
}

function refuseSplit(walk: Walk, node: ParsedNode): Tree {
  const typed = `${(node as Scalar.Parsed).source}${commaAfter(walk, node)}`;
  const isDecimal = /^[+-]?\d+,(\d{1,2}|\d{4,})%?$|^0,/.test(typed);
  const whole = readNumber(typed) === undefined ? "each number with no commas" : typed.replaceAll(",", "");
  const fix = isDecimal ? `${typed.replace(",", ".")} for a decimal comma` : whole;
  const message = `${quote(typed)} is ambiguous, because a comma separates items here; write ${fix}`;
  return refuse(walk, walk.placeAt(node.range[0]), message);
}

function mapOf(walk: Walk, map: YAMLMap.Parsed, depth: number): Tree {
  const entries = new Map<string, Tree>();
  const inherited: Tree[] = [];
  let isSplit = false;
  for (const [index, { key, value }] of map.items.entries()) {
    const keyAt = walk.placeAt((key ?? map).range[0]);
    // "{ trials: 1,000 }" arrives as trials: 1, and then a key 000 with no value.
    if (isSplit && !value) continue;
    isSplit = commaAfter(walk, value) !== "" && !map.items[index + 1]?.value;
    const child = isSplit ? refuseSplit(walk, value as ParsedNode) : convert(walk, value, depth + 1);
    if (!isScalar(key)) refuse(walk, keyAt, "a key must be plain text; put it in quotes");
    else if (key.source === "<<" && key.type === "PLAIN") inherited.push(child);
    else if (value) addEntry(walk, entries, [key.source, child], keyAt);
    else addLoneKey(walk, entries, key.source, keyAt);
  }
  for (const parent of inherited) inherit(walk, entries, parent, walk.placeAt(map.range[0]));
  return { kind: "map", entries };
}

/** YAML's `<<` key, whose map or maps give the keys that this one lacks. */
function inherit(walk: Walk, entries: Map<string, Tree>, parent: Tree, at: Place): void {
  if (parent.kind === "value") refuse(walk, at, '"<<" takes a map to merge');
  if (parent.kind === "list") for (const item of parent.items) inherit(walk, entries, item, at);
  for (const [key, child] of entriesOf(parent)) if (!entries.has(key)) entries.set(key, child);
}

/** YAML reads `{insanity:1}` as one key with no value. */
function addLoneKey(walk: Walk, entries: Map<string, Tree>, key: string, at: Place): void {
  const [, name, value] = /^([^:]+):(.+)$/.exec(key) ?? [];
  if (name) addEntry(walk, entries, [name, { kind: "value", value: value === "null" ? null : value }], at);
  else refuse(walk, at, `${quote(key)} is not "key: value"; inside braces, text that holds a comma needs quotes`);
}

function addEntry(walk: Walk, entries: Map<string, Tree>, [key, child]: [string, Tree], keyAt: Place): void {
  if (entries.has(key)) refuse(walk, keyAt, `duplicate key ${quote(key)}`);
  else entries.set(key, { ...child, keyAt, at: child.kind === "value" ? (child.at ?? keyAt) : keyAt });
}
