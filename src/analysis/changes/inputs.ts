import { unique } from "../../common/collections.ts";
import type { Build } from "../../rules/psyker-schema.ts";
import type { Rules, Table } from "../../rules/rules-schema.ts";
import { stagesOf } from "../../rules/setup.ts";
import { formatValue } from "../../scenario/cell.ts";
import type { Scenario, Settings } from "../../scenario/scenario.ts";
import { compareText, mapValues, sortKeys, treeChanges } from "./tree.ts";

/** All that decides a scenario's odds and nothing else, with every map sorted. */
export type Inputs = Record<string, unknown>;

/** Sweeping one of these can bring in rules from another file, which the swept value alone does not show. */
const RULES_FILE_PATHS = ["rules", "rules.extends"];

export function inputsOf(scenario: Scenario): Inputs {
  const { builds, campaign, rules, strategies, sweep } = scenario.settings;
  return sortKeys({
    builds: mapValues(builds, (build) => withFirstPower(build, scenario.settings)),
    campaign,
    rules: playedRules(rules),
    strategies,
    sweep: mapValues(sweep, (values) => values.toSorted((a, b) => compareText(formatValue(a), formatValue(b)))),
    sweptRules: sweptRules(scenario),
  }) as Inputs;
}

/** Sorting loses the order of a build's powers, but the first is the one that a need uses by default. */
function withFirstPower(build: Build, { rules, campaign }: Settings): object {
  const stages = stagesOf({ variant: "wild", rules, campaign, build });
  const firsts = unique(stages.flatMap((stage) => Object.keys(stage.build.wild?.powers ?? {}).slice(0, 1)));
  return firsts.length === 0 ? build : { ...build, firstPower: firsts.join(", then ") };
}

function playedRules(rules: Rules): object {
  return {
    ...rules,
    extends: undefined,
    port: { ...rules.port, tables: mapValues(rules.port.tables, withoutText) },
    wild: { ...rules.wild, tables: mapValues(rules.wild.tables, withoutText) },
  };
}

function withoutText(table: Table): Table {
  return { ...table, entries: mapValues(table.entries, (entry) => ({ ...entry, text: undefined })) };
}

/** For each swept rules file, the rules in which it departs from the scenario's own. */
function sweptRules({ settings, cells }: Scenario): object | undefined {
  const path = RULES_FILE_PATHS.find((candidate) => candidate in settings.sweep);
  if (path === undefined) return undefined;
  const own = playedRules(settings.rules);
  const byValue = new Map(cells.map(({ point, setup }) => [formatValue(point[path]), setup.rules]));
  return mapValues(Object.fromEntries(byValue), (rules) => {
    const departures = treeChanges(own, playedRules(rules), ["rules"]);
    return Object.fromEntries(departures.map((change) => [change.path.join("."), change.after ?? null]));
  });
}
