import { InputError } from "../common/errors.ts";
import type { RunChoices } from "../report/report.ts";
import { type Run, runScenario } from "../report/run/run.ts";
import type { Work } from "../runner/runner.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { runRequest } from "./run-requests.ts";
import { threadRunner } from "./workers.ts";

export interface SolveOptions extends Pick<Work, "signal" | "onProgress"> {
  /** Worker threads. Default: one per core. */
  workers?: number;
}

export interface RunOptions extends SolveOptions, Partial<RunChoices> {}

/** Plays every cell, in worker threads that end with the call. */
export async function run(scenario: Scenario, options: RunOptions = {}): Promise<Run> {
  const { workers, signal, onProgress } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers > 0)) {
    throw new InputError(`workers must be a whole number from 1, not ${workers}`);
  }
  const runner = threadRunner(workers);
  try {
    return await runScenario({ runner, signal, onProgress }, runRequest(scenario, options));
  } finally {
    runner.close();
  }
}

/** The exact values of every cell. Rejects with BudgetError if one is too large. */
export function solve(scenario: Scenario, options: SolveOptions = {}): Promise<Run> {
  return run(scenario, { ...options, method: "exact" });
}
