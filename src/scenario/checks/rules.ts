import { own } from "../../common/collections.ts";
import { listWords } from "../../common/format.ts";
import { LIMITS } from "../../common/limits.ts";
import { quote, unknownWord } from "../../common/words.ts";
import { formulaOf } from "../../dice/amount.ts";
import type { PortRules, Rules, Strength, Table, WildRules } from "../../rules/rules-schema.ts";
import { facesOf, rollRange } from "../../rules/tables.ts";
import { VARIANTS } from "../../rules/vocabulary.ts";
import { listsOutsideTables } from "../effect-lists.ts";
import type { Reporter } from "../problems.ts";
import { checkEffects, checkTables, type Loads, loadOf, TOO_MANY_EFFECTS } from "./tables.ts";

/** What no single field shows: that names resolve, tables are whole and no roll is past a limit. */
export function checkRules(rules: Rules, report: Reporter): void {
  const [portLoads, wildLoads] = VARIANTS.map((variant) => {
    const { tables } = rules[variant];
    checkEffects(variant, tables, listsOutsideTables(rules, variant), report.within(variant));
    return report.problems.once([tables], () => checkTables(variant, tables, report.within(variant, "tables")));
  });
  checkPort(rules.port, portLoads, report.within("port"));
  checkWild(rules.wild, wildLoads, report.within("wild"));
}

function checkPort(port: PortRules, loads: Loads, report: Reporter): void {
  if (port.partial && port.partial.at >= port.target) {
    report.within("partial", "at").error(`must be below the target of ${port.target}, not ${port.partial.at}`);
  }
  checkRatings(port, report.within("ratings"));
  const rewards = Object.values(port.tiers).flatMap((tier) => Object.values(tier));
  const heaviestReward = rewards.reduce((most, { effects }) => Math.max(most, loadOf(effects, loads)), 0);
  const onSuccess = heaviestReward + loadOf(port.partial?.effects ?? [], loads);
  for (const [name, strength] of Object.entries(port.strengths)) {
    checkStrengthTable(port, name, strength, report);
    const onResult = Math.max(onSuccess, loadOf([...port.onMiss, ...strength.onMiss], loads));
    const onDoubles = strength.phenomenon === "never" ? 0 : (loads.get(name) ?? 0);
    const load = loadOf(strength.onRoll, loads) + onResult + onDoubles;
    if (load > LIMITS.effectsPerRoll) report.within("strengths", name).error(TOO_MANY_EFFECTS);
  }
}

function checkRatings({ ratings, strengths, tiers }: PortRules, report: Reporter): void {
  if (Object.keys(ratings).length === 0) report.error("needs at least one Psy Rating");
  for (const [rating, offers] of Object.entries(ratings)) {
    for (const [strength, tier] of Object.entries(offers)) {
      const here = report.within(rating, strength);
      if (!own(strengths, strength)) here.error(unknownWord("strength", strength, Object.keys(strengths)));
      if (!own(tiers, tier)) here.error(unknownWord("tier", tier, Object.keys(tiers)));
    }
  }
}

function checkStrengthTable(port: PortRules, name: string, { phenomenon }: Strength, report: Reporter): void {
  if (phenomenon === "never") return;
  const table: Table | undefined = own(port.tables, name);
  if (!table) {
    report.within("strengths", name).error(`needs a table named ${quote(name)}, or phenomenon: never`);
    return;
  }
  const { sides } = formulaOf(port.dice).dice;
  const faces = facesOf(table).length;
  if (faces === sides) return;
  const here = report.within("tables", name, "entries").node?.at
    ? report.within("tables", name)
    : report.within("dice");
  if (faces < sides) here.error(`table ${quote(name)} ends at ${faces}, but must cover every face of ${port.dice}`);
  const beyond = Object.keys(table.entries).filter((entry) => rollRange(table.entries[entry])[0] > sides);
  if (beyond.length > 0) here.warn(`${port.dice} cannot reach ${listWords(beyond)} on table ${quote(name)}`);
}

function checkWild({ perilTable, tables, onMiss }: WildRules, loads: Loads, report: Reporter): void {
  const here = report.within("perilTable");
  if (!own(tables, perilTable)) here.error(unknownWord("wild table", perilTable, Object.keys(tables)));
  if (loadOf(onMiss, loads) + (loads.get(perilTable) ?? 0) > LIMITS.effectsPerRoll) report.error(TOO_MANY_EFFECTS);
}
