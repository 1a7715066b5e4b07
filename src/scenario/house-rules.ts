import { InputError, orRefusal } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { matchWord, quote, unknownWord } from "../common/words.ts";
import { DEFAULT_RULES } from "../rules/defaults.ts";
import { readDocument } from "./document.ts";
import type { Problems } from "./problems.ts";
import { type Reader, respell } from "./respell.ts";
import { houseRulesSchema } from "./scenario-schema.ts";
import { type Schema, shapeOf } from "./shape.ts";
import { broken, childOf, EMPTY_MAP, entriesOf, isNull, namesIn, type Path, type Tree, treeOf } from "./tree.ts";

export interface RulesReader extends Reader {
  /** The scenario's file. */
  file: string;
  /** Throws InputError if the file cannot be read. */
  readText?: (path: string) => string;
}

const BUILT_IN = { default: treeOf(DEFAULT_RULES), none: EMPTY_MAP };

/** Respelt house rules, merged over all that they extend. `chain` lists the rules files that led here. */
export function extendRules(reader: RulesReader, rules: Tree, chain: readonly string[] = []): Tree {
  if (rules.kind === "broken") return rules;
  const base = baseOf(reader, childOf(rules, "extends"), chain);
  if (base.kind === "broken" || isNull(rules)) return base;
  return mergeRules(reader.problems, houseRulesSchema, base, rules, chain.length > 0 ? [] : ["rules"]);
}

function baseOf(reader: RulesReader, named: Tree | undefined, chain: readonly string[]): Tree {
  if (named?.kind !== "value") return named ?? BUILT_IN.default;
  const name = String(named.value ?? "default");
  const builtIn = matchWord(name, ["default", "none"] as const);
  if (builtIn) return BUILT_IN[builtIn];

  const found = orRefusal(() => findRulesFile(reader, name, chain, typeof named.at === "string"));
  if (found instanceof InputError) {
    reader.problems.error(named.at, [], `cannot extend ${quote(name)}: ${found.message}`);
    return broken(named);
  }
  const rules = respell(reader, houseRulesSchema, readDocument(found.text, found.file, reader.problems), []);
  return extendRules(reader, rules, [...chain, found.file]);
}

function findRulesFile(
  { file: scenario, readText }: RulesReader,
  name: string,
  chain: readonly string[],
  isFlag: boolean,
): { file: string; text: string } {
  if (!/[./\\]/.test(name)) throw new InputError('write "default", "none" or the path of a NAME.rules.yaml file');
  if (!readText) throw new InputError("rules files cannot be read here; use default or none");
  const file = beside(chain.at(-1) ?? scenario, name);
  if (chain.includes(file)) throw new InputError(`these files form a cycle: ${[...chain, file].join(" → ")}`);
  if (chain.length >= LIMITS.nesting) throw new InputError(`the chain is past the limit of ${LIMITS.nesting} files`);
  const text = orRefusal(() => readText(file));
  if (typeof text === "string") return { file, text };
  // A path in a flag may well have been completed by the shell, from the working folder.
  if (isFlag) return { file: name, text: readText(name) };
  throw text;
}

/** The path of `target` as seen from the folder of `file`. Either may be written with either separator. */
function beside(file: string, target: string): string {
  if (/^([a-z]:)?[/\\]/i.test(target)) return target;
  const parts = file.split(/[/\\]/).slice(0, -1);
  for (const part of target.split(/[/\\]/)) {
    if (part === ".." && !["..", ".", "", undefined].includes(parts.at(-1))) parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** Maps merge key by key; anything else replaces. A null stays in the tree, to mark where the rule was deleted. */
export function mergeRules(problems: Problems, schema: Schema, base: Tree | undefined, patch: Tree, path: Path): Tree {
  const shape = shapeOf(schema, patch);
  if (patch.kind !== "map" || (shape.kind !== "fields" && shape.kind !== "names")) return patch;
  const entries = new Map(entriesOf(base));
  for (const [key, child] of patch.entries) {
    if (child.kind === "broken" && entries.has(key)) continue;
    if (shape.kind === "names" && isNull(child) && !entries.has(key)) {
      problems.error(child.keyAt, path, `nothing to delete: ${unknownWord(shape.noun ?? "key", key, namesIn(base))}`);
    }
    const childSchema = shape.kind === "fields" ? shape.fields[key] : shape.value;
    entries.set(key, mergeRules(problems, childSchema, entries.get(key), child, [...path, key]));
  }
  return { ...patch, entries };
}
