import { own } from "../common/collections.ts";
import { isMap } from "../common/merge.ts";
import { DEFAULT_RULES } from "../rules/defaults.ts";
import type { Rules } from "../rules/rules-schema.ts";
import { RULINGS, type Ruling } from "../rules/rulings.ts";
import { VARIANTS, type Variant } from "../rules/vocabulary.ts";

export interface RulingInForce {
  ruling: Ruling;
  value: unknown;
  isDefault: boolean;
}

/** How these rules settle each ruling that touches the variants. One whose table entry is deleted is left out. */
export function rulingsInForce(rules: Rules, variants: readonly Variant[] = VARIANTS): RulingInForce[] {
  return RULINGS.filter(({ variant }) => !variant || variants.includes(variant)).flatMap((ruling) => {
    const value = ruleAt(rules, ruling.key);
    const isDefault = isSameRule(value, ruleAt(DEFAULT_RULES, ruling.key));
    return value === undefined ? [] : { ruling, value, isDefault };
  });
}

/** The rule at a ruling's dotted key. */
export function ruleAt(rules: Rules, key: string): unknown {
  return key.split(".").reduce<unknown>((value, step) => (isMap(value) ? own(value, step) : undefined), rules);
}

/** Equal but for the order of keys, or of a list of words. */
export function isSameRule(a: unknown, b: unknown): boolean {
  const inOrder = (_key: string, value: unknown): unknown => {
    if (isMap(value)) return Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)));
    return Array.isArray(value) && typeof value[0] === "string" ? value.toSorted() : value;
  };
  return JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
}
