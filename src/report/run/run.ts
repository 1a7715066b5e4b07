import { InputError } from "../../common/errors.ts";
import { unknownWord } from "../../common/words.ts";
import { type Disagreement, disagreements } from "../../metrics/compare.ts";
import { sampleCells, solveCells } from "../../runner/cells.ts";
import { withPrecision } from "../../runner/precision.ts";
import type { CellResult } from "../../runner/result.ts";
import type { Work } from "../../runner/runner.ts";
import type { Cell } from "../../scenario/cell.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { repeatCommand } from "../repeat.ts";
import { type Report, RUN_METHODS, type RunChoices } from "../report.ts";

/** The chance that `both` finds a disagreement in a whole run, when there is none. */
export const FALSE_ALARM = 1e-6;

export interface RunRequest extends RunChoices {
  scenario: Scenario;
  /** What names the scenario on a command line. Default: its file. */
  source?: string;
}

export interface Run extends Report {
  /** Where sampled and exact values differ by more than chance allows. Empty unless the method is `both`. */
  disagreements: Disagreement<{ sampled: CellResult; exact: CellResult }>[];
}

export async function runScenario(work: Work, request: RunRequest, falseAlarm = FALSE_ALARM): Promise<Run> {
  const { scenario, method, precision, source } = request;
  // Solving comes first, so that a cell too large for it is refused before any trial runs.
  const solved = method === "sampled" ? [] : await solveCells(work, scenario.cells);
  const samples = method === "exact" ? [] : await sample(work, scenario.cells, request);
  const pairs = method === "both" ? samples.map((sampled, index) => ({ sampled, exact: solved[index] })) : [];
  return {
    scenario,
    method,
    precision,
    command: repeatCommand(scenario, request, source),
    results: method === "both" ? pairs.flatMap(({ sampled, exact }) => [sampled, exact]) : [...samples, ...solved],
    disagreements: disagreements(pairs, falseAlarm),
  };
}

async function sample(work: Work, cells: readonly Cell[], { method, precision }: RunChoices): Promise<CellResult[]> {
  const sized = precision === undefined ? cells : await withPrecision(work, cells, precision);
  return sampleCells(work, sized, { keepSamples: method === "both" });
}

/** Throws InputError for choices that make no run. */
export function checkChoices({ method, precision }: RunChoices): void {
  if (!RUN_METHODS.includes(method)) throw new InputError(unknownWord("method", String(method), RUN_METHODS));
  if (precision === undefined) return;
  if (method === "exact") throw new InputError("--precision picks a number of trials, and --method exact plays none");
  if (!(precision > 0 && precision <= 0.5)) {
    throw new InputError(`--precision must be above 0 and at most 50%, such as 0.5% or 0.005, not ${precision}`);
  }
}
