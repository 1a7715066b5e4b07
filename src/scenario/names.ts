import { remember } from "../common/collections.ts";
import { matchWord } from "../common/words.ts";
import { DEFAULT_RULES } from "../rules/defaults.ts";
import { PACT } from "../rules/effects.ts";
import type { NameKind } from "../rules/schema-fields.ts";
import { NASCENT, VARIANTS } from "../rules/vocabulary.ts";
import { hazardsOf } from "./effect-lists.ts";

const { port, wild } = DEFAULT_RULES;
const tables = VARIANTS.flatMap((variant) => Object.entries(DEFAULT_RULES[variant].tables));

const USUAL_NAMES: Record<NameKind, string[]> = {
  "strength or table": tables.map(([name]) => name),
  tier: Object.keys(port.tiers),
  entry: [...new Set(tables.flatMap(([, table]) => Object.keys(table.entries)))],
  grade: [...Object.keys(wild.grades), NASCENT],
  hazard: [...hazardsOf(DEFAULT_RULES), PACT],
  power: [],
};

export type Speller = (kind: NameKind, name: string) => string;

/** Gives each name one spelling whatever its letter case: that of the default rules, or else the first one seen. */
export function newSpeller(): Speller {
  const seen = new Map<string, string>();
  return (kind, name) =>
    remember(seen, `${kind}:${name.normalize().toLowerCase()}`, () => matchWord(name, USUAL_NAMES[kind]) ?? name);
}
