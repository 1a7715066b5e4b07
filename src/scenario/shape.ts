// The loader follows the schema down a tree, rather than handing zod the whole of it, so that partial house rules
// can be read before they are merged, every error keeps its place, and unchanged parts are checked once.

import * as z from "zod";
import { HINTS, type Hint } from "../rules/schema-fields.ts";
import type { Tree } from "./tree.ts";

export type Schema = z.ZodType;

export interface FieldsShape {
  kind: "fields";
  fields: Record<string, Schema>;
  short: Hint["short"];
}

export interface NamesShape {
  kind: "names";
  key: Schema;
  value: Schema;
  /** Absent when any key will do, as with numbers. */
  noun?: string;
}

export interface ListShape {
  kind: "list";
  item: Schema;
  length?: number;
}

export type Shape = FieldsShape | NamesShape | ListShape | { kind: "value"; schema: Schema } | { kind: "anything" };

/** A schema without its wrappers for optional, nullable and default values. */
export function bare(schema: Schema): Schema {
  return "innerType" in schema.def ? bare(schema.def.innerType as Schema) : schema;
}

/** What a schema asks for. Of a choice between a value and a map, it is the one that `node` is. */
export function shapeOf(wrapped: Schema, node?: Tree): Shape {
  const schema = bare(wrapped);
  const { short, noun } = HINTS.get(schema) ?? {};
  if (schema instanceof z.ZodObject) return { kind: "fields", fields: schema.shape, short };
  if (schema instanceof z.ZodArray) return { kind: "list", item: schema.element as Schema };
  if (schema instanceof z.ZodUnknown) return { kind: "anything" };
  if (schema instanceof z.ZodUnion) return shapeOf(schema.options[node?.kind === "map" ? 1 : 0] as Schema);
  if (schema instanceof z.ZodRecord) {
    return { kind: "names", key: schema.keyType as Schema, value: schema.valueType as Schema, noun };
  }
  if (schema instanceof z.ZodTuple) {
    return { kind: "list", item: schema.def.items[0] as Schema, length: schema.def.items.length };
  }
  return { kind: "value", schema };
}

export function isRequired(field: Schema): boolean {
  return !(field instanceof z.ZodOptional || field instanceof z.ZodDefault || field instanceof z.ZodPrefault);
}

export function defaultOf(field: Schema): unknown {
  return isRequired(field) ? undefined : field.parse(undefined);
}
