import { clamp } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { binomialBounds } from "../metrics/intervals.ts";
import { type Cell, cellLabel } from "../scenario/cell.ts";
import { sampleCells } from "./cells.ts";
import type { Work } from "./runner.ts";

/** The chance that luck, in the pilot or in the run, leaves an interval wider than was asked. */
const MISS_CHANCE = 1e-4;
const PILOT = { perUnitOfPrecision: 50, fewest: 5_000, most: 5_000_000 };

/**
 * The cells, each with enough trials that the 95% interval on death is within ±`halfWidth`.
 * A pilot on its own stream of chance chooses them, so that the choice cannot bias the run.
 */
export async function withPrecision(work: Work, cells: readonly Cell[], halfWidth: number): Promise<Cell[]> {
  const pilotTrials = clamp(Math.ceil(PILOT.perUnitOfPrecision / halfWidth), PILOT.fewest, PILOT.most);
  const pilotCells = cells.map((cell) => ({ ...cell, trials: pilotTrials }));
  const pilots = await sampleCells(work, pilotCells, { stream: "pilot" });
  return cells.map((cell, index) => {
    const trials = trialsFor(nearestEvens(pilots[index].metrics.death.value, pilotTrials), halfWidth);
    if (trials <= LIMITS.mostTrials) return { ...cell, trials };
    throw new InputError(
      `${cellLabel(cell)} needs more than the limit of ${formatCount(LIMITS.mostTrials)} trials for ±${halfWidth}. Use --method exact.`,
    );
  });
}

/** The share, or its complement, as near to a half as luck over this many trials allows: where intervals are widest. */
function nearestEvens(share: number, trials: number): number {
  return Math.min(0.5, binomialBounds(Math.min(share, 1 - share) * trials, trials, MISS_CHANCE)[1]);
}

function trialsFor(death: number, halfWidth: number): number {
  let trials: number = LIMITS.fewestTrials;
  for (; trials <= LIMITS.mostTrials; trials = Math.ceil(trials * 1.01)) {
    const seen = nearestEvens(death, trials);
    if (binomialBounds(seen * trials, trials, 0.05)[1] - seen <= halfWidth) break;
  }
  return trials;
}
