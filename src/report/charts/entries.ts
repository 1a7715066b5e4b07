import { remember } from "../../common/collections.ts";
import { entryMetric } from "../../metrics/catalogue.ts";
import { becomesPact, tablesOf } from "../../rules/effects.ts";
import type { Effect, Rules } from "../../rules/rules-schema.ts";
import type { Variant } from "../../rules/vocabulary.ts";

/** The worst that an entry can do to the psyker's life, from least to most. */
export const DANGERS = ["none", "wounds", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

export interface EntryDigest {
  table: string;
  entry: string;
  metric: string;
  text?: string;
  danger: Danger;
}

/** Every table entry of a variant, in the rules' order. */
export function entriesOf(variant: Variant, rules: Rules): EntryDigest[] {
  const tables = tablesOf({ variant, rules });
  const byTable = new Map<string, Danger>();
  const dangerOfTable = (name: string): Danger =>
    remember(byTable, name, () =>
      worstOf([...tables[name].always, ...Object.values(tables[name].entries).flatMap(({ effects }) => effects)]),
    );
  const dangerOf = ({ lost, table, damage, fall, who }: Effect): Danger => {
    if (table !== undefined) return dangerOfTable(table);
    if (lost && !becomesPact({ variant, rules }, lost)) return "deadly";
    return (damage ?? fall) !== undefined && who !== "allies" ? "wounds" : "none";
  };
  const worstOf = (effects: readonly Effect[]): Danger => {
    const dangers = effects.map(dangerOf);
    return DANGERS.findLast((danger) => dangers.includes(danger)) ?? "none";
  };
  return Object.entries(tables).flatMap(([table, { always, entries }]) =>
    Object.entries(entries).map(([entry, { text, effects }]) => ({
      table,
      entry,
      metric: entryMetric(table, entry),
      text,
      danger: worstOf([...always, ...effects]),
    })),
  );
}
