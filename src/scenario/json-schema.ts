import * as z from "zod";
import { isMap } from "../common/merge.ts";
import { HINTS, NO, YES } from "../rules/schema-fields.ts";
import { scenarioSchema } from "./scenario-schema.ts";
import { defaultOf, type Schema } from "./shape.ts";

export type Json = z.core.JSONSchema.BaseSchema;

const TYPED_NUMBER: Json = { type: "string", pattern: String.raw`^[-+−–]?\.?\d[\d.,_\s]*([eE][-+]?\d+)?\s?[kKmM%]?$` };

/** The schema in its one spelling. A map that a bare word can stand for is marked `short`. */
export function canonicalJsonSchema(): Json {
  return z.toJSONSchema(scenarioSchema, {
    io: "input",
    target: "draft-7",
    override({ zodSchema, jsonSchema }): void {
      const schema = zodSchema as unknown as Schema;
      // zod leaves these out for any value that is read from text.
      const added = {
        default: defaultOf(schema),
        examples: schema.meta()?.examples,
        short: HINTS.get(schema)?.short && true,
      };
      Object.assign(jsonSchema, Object.fromEntries(Object.entries(added).filter(([, value]) => value !== undefined)));
    },
  });
}

/** The JSON Schema of scenario files, widened to every spelling that the loader takes. */
export function scenarioJsonSchema(): Json {
  const canonical = canonicalJsonSchema();
  const definitions = listItemsIn(canonical).map((item) => [definitionName(item), widen(item, false)]);
  return { ...widen(canonical, false), definitions: Object.fromEntries(definitions) };
}

/** The titled schemas that lists hold. Each is needed in several places, so it is defined once. */
function listItemsIn(json: unknown): Json[] {
  if (!isMap(json)) return [];
  const item = json.items as Json | undefined;
  return [...(item?.title ? [item] : []), ...Object.values(json).flatMap(listItemsIn)];
}

function definitionName({ title = "" }: Json): string {
  return title.replaceAll(" ", "-");
}

/** `isPatch` holds among house rules, where any rule may be left out, or deleted with null. */
function widen({ short, ...json }: Json, isPatch: boolean, mayBeNull = false): Json {
  const { title, description, default: fallback, examples, ...form } = json;
  const forms = formsOf(form, isPatch);
  if (short) forms.push({ type: "string" }, { type: "integer" });
  if (mayBeNull) forms.push({ type: "null" });
  return { title, description, default: fallback, examples, ...(forms.length === 1 ? forms[0] : { anyOf: forms }) };
}

function formsOf(json: Json, isPatch: boolean): Json[] {
  if (json.anyOf) return json.anyOf.flatMap((option) => formsOf(option, isPatch));
  if (json.enum) return [json, spellings(json.enum as string[])];
  switch (json.type) {
    case "integer":
    case "number":
      return [json, TYPED_NUMBER];
    case "boolean":
      return [json, spellings([...YES, ...NO])];
    case "string":
      // YAML reads a name such as 10 as a number.
      return [json, { type: "number" }];
    case "array":
      return listForms(json);
    case "object":
      return [json.properties ? widenFields(json, isPatch) : widenNames(json, isPatch)];
    default:
      return [json];
  }
}

/** A list of one may be written as its item. */
function listForms(list: Json): Json[] {
  if (Array.isArray(list.items)) return [{ ...list, items: list.items.map((item) => widen(item as Json, false)) }];
  const held = list.items as Json;
  const item = held.title ? { $ref: `#/definitions/${definitionName(held)}` } : widen(held, false);
  return [{ ...list, items: item }, item];
}

function widenNames({ propertyNames: _keys, ...json }: Json, isPatch: boolean): Json {
  return { ...json, additionalProperties: widen(json.additionalProperties as Json, isPatch, isPatch) };
}

function widenFields({ required = [], ...json }: Json, isPatch: boolean): Json {
  const fields = Object.entries(json.properties ?? {}) as [string, Json][];
  const widened = fields.map(([key, field]) => {
    const mayBeEmpty = (field.type === "object" || field.type === "array") && !required.includes(key);
    return [key, widen(field, isPatch || key === "rules", isPatch || mayBeEmpty)];
  });
  const keys = fields.map(([key]) => key).filter((key) => key !== "$schema");
  const hasKey = (key: string): Json => ({
    anyOf: [{ required: [key] }, { not: { propertyNames: { not: spellings([key]) } } }],
  });
  return {
    ...json,
    properties: Object.fromEntries(widened),
    // A key in another letter case is allowed, though only the loader checks its value.
    patternProperties: { [`^(?!(${keys.join("|")})$)(${keys.map(anyCase).join("|")})$`]: true },
    allOf: required.length > 0 && !isPatch ? required.map(hasKey) : undefined,
  };
}

function spellings(words: readonly string[]): Json {
  return { type: "string", pattern: `^(${words.map(anyCase).join("|")})$` };
}

/** A pattern for a word in any letter case, for which JSON Schema has no flag. */
function anyCase(word: string): string {
  const letter = (typed: string): string => `[${typed.toLowerCase()}${typed.toUpperCase()}]`;
  const pattern = word.replace(/./g, (typed) => `${/[A-Z]/.test(typed) ? "[-_ ]?" : ""}${letter(typed)}`);
  return word === "internalise" ? pattern.replace("[sS]", "[sSzZ]") : pattern;
}
