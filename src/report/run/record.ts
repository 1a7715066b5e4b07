// run.json holds a scenario that needs no other file, and gives it back.

import { InputError } from "../../common/errors.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import type { CellName } from "../../scenario/cell.ts";
import { buildScenario } from "../../scenario/load.ts";
import type { Overrides, Scenario, Settings } from "../../scenario/scenario.ts";

const EXTENDS = "rules.extends";

export interface RecordedScenario {
  name: string;
  scenario: Settings;
  /** Where `rules.extends` is swept, the resolved rules at each of its values; null where they left no cell. */
  sweptRules?: (Rules | null)[];
}

export function recordScenario({ name, settings, cells }: Scenario): RecordedScenario {
  // Any cell's rules will do: what other swept paths changed in them is set anew at each point.
  const rulesOver = (base: unknown): Rules | undefined =>
    cells.find(({ point }) => point[EXTENDS] === base)?.setup.rules;
  return { name, scenario: settings, sweptRules: settings.sweep[EXTENDS]?.map((base) => rulesOver(base) ?? null) };
}

export function restoreScenario(record: RecordedScenario, overrides: Overrides): Scenario {
  const { name, scenario: settings, sweptRules } = record;
  if (!sweptRules) return buildScenario(settings, { name, overrides });
  if (overrides.sweep?.length) throw new InputError(`A recorded sweep of ${EXTENDS} takes no further --sweep`);

  // Each set of rules is loaded by itself, and its cells are put back in their places in the grid.
  const { sweep } = settings;
  const parts = sweptRules.flatMap((rules, index) => {
    const data = {
      ...settings,
      rules: { ...rules, extends: "none" },
      sweep: { ...sweep, [EXTENDS]: ["none"] },
      expect: [],
    };
    return rules ? [{ base: sweep[EXTENDS][index], scenario: buildScenario(data, { name, overrides }) }] : [];
  });
  const gather = <Item extends CellName>(itemsOf: (scenario: Scenario) => Item[]): Item[] =>
    parts
      .flatMap(({ base, scenario }) =>
        itemsOf(scenario).map((item) => ({ ...item, point: { ...item.point, [EXTENDS]: base } })),
      )
      .sort((a, b) => placeInGrid(sweep, a) - placeInGrid(sweep, b));
  return {
    ...parts[0].scenario,
    settings: { ...parts[0].scenario.settings, sweep },
    cells: gather(({ cells }) => cells),
    forbidden: gather(({ forbidden }) => forbidden),
  };
}

function placeInGrid(sweep: Settings["sweep"], { point }: CellName): number {
  return Object.entries(sweep).reduce((place, [path, values]) => {
    const index = values.findIndex((value) => JSON.stringify(value) === JSON.stringify(point[path]));
    return place * values.length + index;
  }, 0);
}
