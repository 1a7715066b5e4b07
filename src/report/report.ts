import type { CellResult } from "../runner/result.ts";
import type { Scenario } from "../scenario/scenario.ts";

export const RUN_METHODS = ["sampled", "exact", "both"] as const;
export type RunMethod = (typeof RUN_METHODS)[number];

export interface RunChoices {
  method: RunMethod;
  /** Chooses each cell's trials so that the 95% interval on death is within this of its value. */
  precision?: number;
}

/** One run of one scenario: all that its tables, charts and page are made from. */
export interface Report extends RunChoices {
  scenario: Scenario;
  /** In the cells' order. Under `both`, each cell's sampled result is followed by its exact one. */
  results: CellResult[];
  /** The words of the command that repeats the run, from "psyker" on. */
  command: string[];
}

/** One result for each cell: the exact one where there are two. */
export function resultPerCell({ results, method }: Pick<Report, "results" | "method">): CellResult[] {
  return method === "both" ? results.filter((result) => result.method === "exact") : results;
}
