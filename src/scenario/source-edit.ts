import { isMap, isScalar, type Node, Pair, parse, parseDocument, Scalar, stringify, visit, YAMLMap } from "yaml";
import { matchWord } from "../common/words.ts";
import type { Source } from "./source.ts";

/** Keeps every scalar as it was typed: +1, 1_000 and 007 would otherwise be respelt. */
const AS_TYPED = { schema: "failsafe" } as const;

export type Edit = [path: readonly string[], value: unknown];

/** A valid scenario's source with some values set, and its comments and spellings kept. */
export function edited(source: Source, edits: readonly Edit[]): Source {
  const document = parseDocument(withoutAliases(source.text), AS_TYPED);
  for (const [path, value] of edits) setIn(document.contents as YAMLMap, path, nodeOf(value));
  const text = document.toString({ lineWidth: 0 });
  return { ...source, text: /\.json$/i.test(source.file) ? JSON.stringify(parse(text), null, 2) : text };
}

/** An alias would carry one edit to other builds. */
function withoutAliases(text: string): string {
  const document = parseDocument(text, { merge: true });
  let hasAlias = false;
  visit(document, {
    Alias() {
      hasAlias = true;
    },
  });
  return hasAlias ? stringify(document.toJS(), { aliasDuplicateObjects: false }) : text;
}

function nodeOf(value: unknown): Node {
  const text = stringify(value, { collectionStyle: "flow", lineWidth: 0, aliasDuplicateObjects: false });
  return parseDocument(text, AS_TYPED).contents as Node;
}

function setIn(map: YAMLMap, [key, ...rest]: readonly string[], node: Node): void {
  const pair = pairFor(map, key);
  if (rest.length === 0) {
    if (isScalar(pair.value)) node.comment = pair.value.comment;
    pair.value = node;
    return;
  }
  const inner = isMap(pair.value) ? pair.value : new YAMLMap();
  pair.value = inner;
  setIn(inner, rest, node);
}

/** The pair whose key spells `key`, added if there is none. */
function pairFor(map: YAMLMap, key: string): Pair {
  // YAML reads `{fate:1}` as one key with no value.
  const keys = map.items.map((pair) => (pair.value ? String(pair.key) : String(pair.key).split(":")[0]));
  const found: Pair | undefined = map.items[keys.indexOf(matchWord(key, keys) ?? key)];
  if (found?.value) return found;
  if (found) map.items.splice(map.items.indexOf(found), 1);
  const pair = new Pair(new Scalar(key));
  map.items.push(pair);
  return pair;
}
