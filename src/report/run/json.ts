import { version } from "../../../package.json";
import type { CellResult } from "../../runner/result.ts";
import type { CellName } from "../../scenario/cell.ts";
import { rulingsInForce } from "../../scenario/rulings-in-force.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { csvEstimate, csvValue } from "../csv/table.ts";
import { DEATH_IS_A_FLOOR, NOT_MODELLED } from "../notes.ts";
import { formatCommand } from "../repeat.ts";
import { deadLineWarnings } from "./lines.ts";
import { recordScenario } from "./record.ts";
import type { Run } from "./run.ts";

/** What run.json holds. Nothing in it depends on the clock, the machine or the number of workers. */
export function runRecord(run: Run): object {
  const { scenario, results } = run;
  return {
    ...factsOf(run),
    cells: results.map(({ cell, method, trials, neverRolls }) => ({ ...nameOf(cell), method, trials, neverRolls })),
    ...recordScenario(scenario),
  };
}

/** What `run --json` prints for one scenario. */
export function runJson(run: Run, folder: string): object {
  const { scenario, results, disagreements } = run;
  return {
    scenario: scenario.name,
    title: scenario.settings.title,
    folder,
    ...factsOf(run),
    warnings: [...scenario.warnings, ...deadLineWarnings(run)],
    disagreements: disagreements.map(({ pair, ...found }) => ({ ...nameOf(pair.exact.cell), ...found })),
    cells: results.map(resultJson),
  };
}

function factsOf({ scenario, method, precision, command }: Run): object {
  return {
    version,
    command: formatCommand(command),
    method,
    seed: scenario.settings.seed,
    trials: method === "exact" || precision !== undefined ? null : scenario.settings.trials,
    precision,
    rulings: rulingsOf(scenario),
    notes: [DEATH_IS_A_FLOOR, NOT_MODELLED],
    forbidden: scenario.forbidden.map((cell) => ({ ...nameOf(cell), reason: cell.reason })),
  };
}

function rulingsOf({ settings }: Scenario): object {
  return Object.fromEntries(rulingsInForce(settings.rules).map(({ ruling, value }) => [ruling.key, value]));
}

function nameOf({ variant, build, strategy, point }: CellName): CellName {
  return { variant, build, strategy, point };
}

function resultJson({ cell, method, trials, neverRolls, metrics, lines, dropped }: CellResult): object {
  const rounded = Object.entries(metrics).map(([name, estimate]) => {
    const [value, low, high] = csvEstimate(estimate, method === "exact");
    return [name, { value, low, high }];
  });
  const figures = { metrics: Object.fromEntries(rounded), lines: lines.map(csvValue) };
  return { ...nameOf(cell), method, trials, neverRolls, dropped, ...figures };
}
