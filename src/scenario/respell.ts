import { listWords } from "../common/format.ts";
import { matchWord, nearestWord, quote, unknownWord } from "../common/words.ts";
import { HINTS } from "../rules/schema-fields.ts";
import type { Speller } from "./names.ts";
import type { Problems } from "./problems.ts";
import { type FieldsShape, type ListShape, type NamesShape, type Schema, shapeOf } from "./shape.ts";
import { broken, isNull, type MapNode, type Path, type Tree, type ValueNode } from "./tree.ts";

export interface Reader {
  problems: Problems;
  spell: Speller;
}

/**
 * Checks all that a tree holds against the schema, and gives it back in its one spelling, with shorthand written out.
 * It asks for nothing that is missing, so it suits house rules and the value of a flag as well as a whole file.
 */
export function respell(reader: Reader, schema: Schema, node: Tree, path: Path): Tree {
  const shape = shapeOf(schema, node);
  if (node.kind === "broken" || isNull(node) || shape.kind === "anything") return node;
  if (shape.kind === "list") return respellList(reader, shape, node, path);
  if (shape.kind === "value") {
    return node.kind === "value"
      ? respellValue(reader, shape.schema, node, path)
      : refuse(reader, node, path, `must be a single value, not a ${node.kind}`);
  }
  if (node.kind === "map") return respellMap(reader, shape, node, path);
  if (node.kind === "value" && shape.kind === "fields" && shape.short) {
    const { key, value } = shape.short(String(node.value));
    const entries = new Map([[key, respell(reader, shape.fields[key], { ...node, value }, path)]]);
    return { kind: "map", entries, at: node.at, keyAt: node.keyAt };
  }
  const found = node.kind === "list" ? "a list" : quote(String(node.value));
  return refuse(reader, node, path, `must be a map of ${describeKeys(shape)}, not ${found}`);
}

function describeKeys(shape: FieldsShape | NamesShape): string {
  if (shape.kind === "names") return shape.noun ? `${shape.noun} names` : "keys and values";
  const keys = Object.keys(shape.fields).filter((key) => key !== "$schema");
  return `keys such as ${listWords(keys.slice(0, 5), "or")}`;
}

function refuse({ problems }: Reader, node: Tree, path: Path, message: string): Tree {
  problems.error(node.at, path, message);
  return broken(node);
}

function respellValue(reader: Reader, schema: Schema, node: ValueNode, path: Path): Tree {
  const { data, error } = schema.safeParse(node.value);
  if (error) return refuse(reader, node, path, error.issues[0].message);
  const kind = HINTS.get(schema)?.names;
  return { ...node, value: kind ? reader.spell(kind, String(data)) : (data as ValueNode["value"]) };
}

function respellList(reader: Reader, { item, length }: ListShape, node: Tree, path: Path): Tree {
  const given = node.kind === "list" ? node.items : [node];
  if (length !== undefined && given.length !== length) {
    return refuse(
      reader,
      node,
      path,
      `must be a list of ${length} numbers with decimal points, not of ${given.length}`,
    );
  }
  const items = given.map((child, index) => {
    const childPath = node.kind === "list" ? [...path, index] : path;
    return isNull(child) ? refuse(reader, child, childPath, "is empty") : respell(reader, item, child, childPath);
  });
  return { kind: "list", items, at: node.at, keyAt: node.keyAt };
}

function respellMap(reader: Reader, shape: FieldsShape | NamesShape, node: MapNode, path: Path): Tree {
  const entries = new Map<string, Tree>();
  const misspelt = new Map<string, Tree>();
  for (const [typed, child] of node.entries) {
    const keyNode: ValueNode = { kind: "value", value: typed, at: child.keyAt ?? node.at };
    const key = respellKey(reader, shape, keyNode, path);
    if (key === undefined) {
      if (shape.kind === "fields") misspelt.set(nearestWord(typed, Object.keys(shape.fields)) ?? typed, broken(child));
    } else if (entries.has(key)) {
      refuse(reader, keyNode, path, `duplicate key: ${quote(typed)} is another spelling of ${quote(key)}`);
    } else {
      const schema = shape.kind === "fields" ? shape.fields[key] : shape.value;
      entries.set(key, respell(reader, schema, child, [...path, key]));
    }
  }
  // A misspelt key is not also reported as missing.
  for (const [key, child] of misspelt) if (!entries.has(key)) entries.set(key, child);
  return { ...node, entries };
}

/** A key in its one spelling, or undefined once its problem has been reported. */
export function respellKey(
  reader: Reader,
  shape: FieldsShape | NamesShape,
  key: ValueNode,
  path: Path,
): string | undefined {
  if (shape.kind === "names") {
    const name = respellValue(reader, shape.key, key, path);
    return name.kind === "value" ? String(name.value) : undefined;
  }
  const fields = Object.keys(shape.fields);
  const field = matchWord(String(key.value), fields);
  if (field === undefined) refuse(reader, key, path, unknownWord("key", String(key.value), fields));
  return field;
}
