import * as z from "zod";
import type { Reporter } from "./problems.ts";
import { bare, defaultOf, type FieldsShape, isRequired, type Schema, shapeOf } from "./shape.ts";
import { childOf, dataOf, entriesOf, isNull, type Tree } from "./tree.ts";

const FAILED = Symbol("failed");

const completed = new WeakMap<Tree, unknown>();

/**
 * The plain value of a respelt field, with its defaults filled in; undefined if something that it needs is missing.
 * A node always gives the same object, so sweep points share their rules and builds.
 */
export function complete<Type extends Schema>(field: Type, report: Reporter): z.output<Type> | undefined {
  const value = fieldOf(field, report.node, report);
  return value === FAILED ? undefined : (value as z.output<Type>);
}

function completeNode(schema: Schema, node: Tree, report: Reporter): unknown {
  if (completed.has(node)) return completed.get(node);
  const errorsBefore = report.problems.errorCount;
  const value = assemble(schema, node, report);
  if (value !== FAILED && report.problems.errorCount === errorsBefore) completed.set(node, value);
  return value;
}

function assemble(schema: Schema, node: Tree, report: Reporter): unknown {
  const shape = shapeOf(schema, node);
  if (node.kind === "broken") return FAILED;
  if (isNull(node) && !(schema instanceof z.ZodNullable)) {
    report.error("has no value");
    return FAILED;
  }
  if (shape.kind === "list" && node.kind === "list") {
    const items = node.items.map((item, index) => completeNode(shape.item, item, report.within(index)));
    return items.includes(FAILED) ? FAILED : items;
  }
  if (shape.kind === "fields") return mapOf(fieldsOf(shape, node, report));
  if (shape.kind !== "names") return dataOf(node);
  const kept = [...entriesOf(node)].filter(([, child]) => !(isNull(child) && isRule(report)));
  return mapOf(kept.map(([name, child]) => [name, completeNode(shape.value, child, report.within(name))]));
}

/** Among the rules, null marks what has been deleted. */
function isRule(report: Reporter): boolean {
  return report.base[0] === "rules";
}

function mapOf(entries: [string, unknown][]): unknown {
  if (entries.some(([, value]) => value === FAILED)) return FAILED;
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function fieldsOf({ fields }: FieldsShape, node: Tree, report: Reporter): [string, unknown][] {
  return Object.entries(fields).map(([key, field]) => [key, fieldOf(field, childOf(node, key), report.within(key))]);
}

function fieldOf(field: Schema, node: Tree | undefined, report: Reporter): unknown {
  const isValue = shapeOf(field, node).kind === "value";
  // A block with nothing under it is one left out.
  const isAbsent = !node || (isNull(node) && (!isValue || isRule(report)));
  if (!isAbsent && !(isValue && node.kind === "broken")) return completeNode(field, node, report);
  if (!isRequired(field)) return defaultOf(field);
  const missing = node ? "is empty" : "is required";
  report.error(isRule(report) ? "this rule is required, but is missing or deleted" : missing);
  // An example in its place lets the rest be checked, so that all errors come at once.
  return (bare(field).meta()?.examples as unknown[] | undefined)?.[0] ?? FAILED;
}
