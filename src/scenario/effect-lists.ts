import { unique } from "../common/collections.ts";
import type { Effect, PortRules, Rules, Table } from "../rules/rules-schema.ts";
import { NEED_KINDS, VARIANTS, type Variant } from "../rules/vocabulary.ts";
import type { Path } from "./tree.ts";

export type EffectList = [path: Path, effects: readonly Effect[]];

/** A table's lists of effects, by their path within it. */
export function listsInTable({ always, entries }: Table): EffectList[] {
  const ofEntries = Object.entries(entries).map(
    ([name, { effects }]): EffectList => [["entries", name, "effects"], effects],
  );
  return [[["always"], always], ...ofEntries];
}

/** A variant's lists of effects that are in no table, by their path within its rules. */
export function listsOutsideTables(rules: Rules, variant: Variant): EffectList[] {
  return [[["onMiss"], rules[variant].onMiss], ...(variant === "port" ? portLists(rules.port) : [])];
}

function portLists({ partial, strengths, tiers }: PortRules): EffectList[] {
  return [
    [["partial", "effects"], partial?.effects ?? []],
    ...Object.entries(strengths).flatMap(([name, strength]) =>
      (["onRoll", "onMiss"] as const).map((when): EffectList => [["strengths", name, when], strength[when]]),
    ),
    ...Object.entries(tiers).flatMap(([name, tier]) =>
      NEED_KINDS.map((kind): EffectList => [["tiers", name, kind, "effects"], tier[kind]?.effects ?? []]),
    ),
  ];
}

export function hazardsOf(rules: Rules): string[] {
  const lists = VARIANTS.flatMap((variant) => [
    ...listsOutsideTables(rules, variant),
    ...Object.values(rules[variant].tables).flatMap(listsInTable),
  ]);
  return unique(lists.flatMap(([, effects]) => effects.flatMap(({ hazard }) => hazard ?? [])));
}
