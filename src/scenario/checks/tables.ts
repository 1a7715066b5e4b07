import { own, remember, sum } from "../../common/collections.ts";
import { formatCount, listWords } from "../../common/format.ts";
import { LIMITS } from "../../common/limits.ts";
import { quote, unknownWord } from "../../common/words.ts";
import type { Effect, Table } from "../../rules/rules-schema.ts";
import { EFFECT_KINDS } from "../../rules/table-schema.ts";
import { rollRange } from "../../rules/tables.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import { type EffectList, listsInTable } from "../effect-lists.ts";
import type { Reporter } from "../problems.ts";

type Tables = Record<string, Table>;

/** The most effects that one roll on each table can bring, by name. */
export type Loads = ReadonlyMap<string, number>;

export const TOO_MANY_EFFECTS = `one roll can be past the limit of ${formatCount(LIMITS.effectsPerRoll)} effects`;

const SUFFERED: unknown[] = ["corruption", "insanity", "damage", "fall"];

/** `report` stands at the variant's tables. */
export function checkTables(variant: Variant, tables: Tables, report: Reporter): Loads {
  for (const [name, table] of Object.entries(tables)) {
    checkCoverage(name, table, report.within(name, "entries"));
    checkEffects(variant, tables, listsInTable(table), report.within(name));
  }
  return measureTables(tables, report);
}

function checkCoverage(table: string, { entries }: Table, report: Reporter): void {
  const ranges = Object.entries(entries).map(([name, entry]) => ({ name, ends: rollRange(entry) }));
  if (ranges.length === 0) report.error("a table needs at least one entry");
  let reached = { name: "", face: 0 };
  for (const { name, ends } of ranges.sort((a, b) => a.ends[0] - b.ends[0])) {
    const [first, last] = ends;
    const gap = first - 1 > reached.face + 1 ? `${reached.face + 1}-${first - 1}` : first - 1;
    if (first > reached.face + 1) report.error(`table ${quote(table)} has a gap: no entry covers ${gap}`);
    if (first <= reached.face) report.within(name, "roll").error(`overlaps entry ${quote(reached.name)} at ${first}`);
    if (last > reached.face) reached = { name, face: last };
  }
}

export function checkEffects(variant: Variant, tables: Tables, lists: EffectList[], report: Reporter): void {
  for (const [path, effects] of lists) {
    for (const [index, effect] of effects.entries())
      checkEffect(variant, tables, effect, report.within(...path, index));
  }
}

function checkEffect(variant: Variant, tables: Tables, effect: Effect, report: Reporter): void {
  const kinds = EFFECT_KINDS.filter((kind) => effect[kind] !== undefined);
  const [kind] = kinds;
  if (kinds.length === 0) report.error(`an effect needs one of ${listWords(EFFECT_KINDS, "or")}`);
  if (kinds.length > 1) report.error(`an effect does one thing; list ${listWords(kinds)} as separate effects`);
  if (kinds.length !== 1) return;
  if (effect.until && kind !== "condition") report.within("until").error("goes only with a condition");
  if (effect.who && !SUFFERED.includes(kind)) report.within("who").error("goes only with points, damage or a fall");
  if (kind === "exhaustion" && variant !== "port") report.within(kind).error("only the port has exhaustion");
  if (effect.table !== undefined && !own(tables, effect.table)) {
    report.within("table").error(unknownWord(`${variant} table`, effect.table, Object.keys(tables)));
  }
}

export function loadOf(effects: readonly Effect[], loads: Loads): number {
  return sum(effects.map(({ table }) => 1 + (table === undefined ? 0 : (loads.get(table) ?? 0))));
}

/** Walks the tables that roll on one another, refusing cycles, and chains or rolls past the limits. */
function measureTables(tables: Tables, report: Reporter): Loads {
  const loads = new Map<string, number>();
  const depths = new Map<string, number>();
  const refuseDepth = (name: string): void =>
    report.within(name).error(`is past the limit of ${LIMITS.tableDepth} tables nested in tables`);

  const depthBelow = (name: string, chain: string[]): number => {
    const table = own(tables, name);
    if (!table) return 0;
    if (chain.includes(name)) {
      report.within(name).error(`a cycle of tables: ${[...chain.slice(chain.indexOf(name)), name].join(" → ")}`);
      return 0;
    }
    if (chain.length > LIMITS.tableDepth) {
      refuseDepth(chain[0]);
      return 0;
    }
    return remember(depths, name, () => measure(name, table, [...chain, name]));
  };

  const measure = (name: string, table: Table, chain: string[]): number => {
    const nested = listsInTable(table).flatMap(([, effects]) => effects.flatMap((effect) => effect.table ?? []));
    const depth = nested.reduce((deepest, inner) => Math.max(deepest, 1 + depthBelow(inner, chain)), 0);
    const heaviest = Object.values(table.entries).reduce(
      (most, entry) => Math.max(most, loadOf(entry.effects, loads)),
      0,
    );
    loads.set(name, loadOf(table.always, loads) + heaviest);
    if (depth === LIMITS.tableDepth + 1) refuseDepth(name);
    return depth;
  };

  for (const name of Object.keys(tables)) depthBelow(name, []);
  return loads;
}
