import type { Measurements } from "../metrics/measurements.ts";
import { measureSample } from "../metrics/sampled.ts";
import { evaluateCells } from "../runner/cells.ts";
import type { CellResult } from "../runner/result.ts";
import type { Work } from "../runner/runner.ts";
import type { Cell } from "../scenario/cell.ts";

/**
 * The chance that one interval of a check misses the truth. A false alarm takes at least one miss, so a run
 * over half a million sampled values has a chance of under one in a million of raising any.
 */
export const MISS_CHANCE = 1e-12;

/** Checks ignore the scenario's seed, so that changing it cannot flip a verdict. */
const SEED = 1;

export type Sampling = Pick<Cell, "seed" | "trials">;
export type Results = Map<Cell, CellResult>;

/** Solves each cell that fits the budget, and samples the rest as `recorded` says, or else at a fixed seed. */
export async function evaluateSteadily(
  work: Work,
  cells: readonly Cell[],
  recorded: ReadonlyMap<Cell, Sampling | undefined> = new Map(),
): Promise<Results> {
  const pinned = cells.map((cell) => ({ ...cell, seed: SEED, ...recorded.get(cell) }));
  const results = await evaluateCells(work, pinned, { keepSamples: true });
  return new Map(cells.map((cell, index) => [cell, results[index]]));
}

/** A result with intervals wide enough to fail a build on. */
export function assured(result: CellResult): Measurements {
  return result.sample ? measureSample(result.cell.setup, result.sample, MISS_CHANCE) : result;
}
