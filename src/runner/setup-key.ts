import { reachOf } from "../rules/reach.ts";
import type { Setup } from "../rules/setup.ts";
import { stagesOf } from "../rules/setup.ts";

/** Equal for cells that must play alike: it leaves out the other variant, wording, and tables that are never rolled. */
export function setupKey(setup: Setup): string {
  const { variant, rules, campaign, strategy, start } = setup;
  const { port, wild, ...shared } = rules;
  const { tables, ...numbers } = rules[variant];
  const { entries } = reachOf(setup);
  const rolled = Object.entries(tables)
    .filter(([name]) => entries.has(name))
    .map(([name, table]) => [
      name,
      table.always,
      Object.entries(table.entries).map(([entry, { roll, effects }]) => [entry, roll, effects]),
    ]);
  const builds = stagesOf(setup).map(({ firstSession, build }) => {
    const { port, wild, advances, ...figures } = build;
    return [firstSession, figures, build[variant]];
  });
  return JSON.stringify([variant, shared, numbers, rolled, campaign, builds, strategy, start]);
}
