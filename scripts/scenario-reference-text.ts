import { formatCount, listWords } from "../src/common/format.ts";
import { isMap } from "../src/common/merge.ts";
import { DEFAULT_RULES } from "../src/rules/defaults.ts";
import { canonicalJsonSchema, type Json } from "../src/scenario/json-schema.ts";

/** The sections met so far, by title. Reading one may add more. */
type Sections = Map<string, { json: Json; defaults: unknown }>;

/** A table of keys for each titled part of the schema, in Markdown. */
export function scenarioReference(): string {
  const sections: Sections = new Map([
    ["Scenario", { json: canonicalJsonSchema(), defaults: { rules: DEFAULT_RULES } }],
  ]);
  const lines: string[] = [];
  for (const [title, { json, defaults }] of sections) {
    lines.push(
      `### ${title}`,
      "",
      `${json.description}`,
      "",
      "| Key | Value | Default | Meaning |",
      "|---|---|---|---|",
    );
    lines.push(...rowsOf(json, defaults, "", sections), "");
  }
  return lines.join("\n");
}

function rowsOf(json: Json, defaults: unknown, prefix: string, sections: Sections): string[] {
  return (Object.entries(json.properties ?? {}) as [string, Json][]).flatMap(([key, field]) => {
    const fallback = (isMap(defaults) ? defaults[key] : undefined) ?? field.default;
    const value = describeValue(field, fallback, sections);
    const unset = json.required?.includes(key) ? "required" : "";
    const meaning = field.title ? "" : field.description;
    const row = `| \`${prefix}${key}\` | ${value} | ${fallback === undefined ? unset : formatDefault(fallback)} | ${meaning} |`;
    return [row, ...(field.title ? [] : rowsOf(field, fallback, `${prefix}${key}.`, sections))];
  });
}

function formatDefault(value: unknown): string {
  if (typeof value === "number") return formatCount(value);
  if (isMap(value)) return "";
  if (!Array.isArray(value)) return `\`${value}\``;
  return value.length === 0 ? "none" : `\`[${value.map((item) => item.need ?? item).join(", ")}]\``;
}

function describeValue(json: Json, defaults: unknown, sections: Sections): string {
  const describe = (part: unknown): string => describeValue(part as Json, undefined, sections);
  if (json.title) {
    if (!sections.has(json.title)) sections.set(json.title, { json, defaults });
    return `[${json.title}](#${json.title.toLowerCase().replace(" ", "-")})`;
  }
  if (json.anyOf) return json.anyOf.map(describe).join(", or ");
  if (json.enum)
    return listWords(
      json.enum.map((word) => `\`${word}\``),
      "or",
    );
  if (Array.isArray(json.items)) return "two numbers";
  if (json.items) return `list of ${describe(json.items)}`;
  if (json.properties) return "map";
  if (json.additionalProperties) return `map to ${describe(json.additionalProperties)}`;
  const words: Record<string, string> = { integer: "whole number", string: "text", boolean: "true or false" };
  return [json.type ?? "values"]
    .flat()
    .map((type) => words[type] ?? type)
    .join(", or ");
}
