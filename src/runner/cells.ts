import { BudgetError } from "../common/errors.ts";
import { streamOf } from "../engines/stream.ts";
import type { Measurements } from "../metrics/measurements.ts";
import { measureSample } from "../metrics/sampled.ts";
import { whyNeverRolls } from "../rules/reach.ts";
import { campaignLength } from "../rules/setup.ts";
import { type Cell, cellLabel } from "../scenario/cell.ts";
import { sampleInPieces, workIn } from "./pieces.ts";
import type { CellResult } from "./result.ts";
import type { Work } from "./runner.ts";
import { type Chore, schedule } from "./schedule.ts";
import { setupKey } from "./setup-key.ts";

export interface SampleOptions {
  /** Keeps each cell's raw counts, for intervals at another confidence and for differences. */
  keepSamples?: boolean;
  /** Names a stream of chance apart from the seed's own. */
  stream?: string;
}

/** Plays each cell's trials. */
export async function sampleCells(
  work: Work,
  cells: readonly Cell[],
  options: SampleOptions = {},
): Promise<CellResult[]> {
  const results = new Map<Cell, CellResult>();
  const groups = [...Map.groupBy(cells, (cell) => `${cell.trials} ${streamOf(cell)} ${setupKey(cell.setup)}`).values()];
  const chores = groups.map((twins, index): Chore => {
    const { setup, trials } = twins[0];
    const cell = { setup, trials, stream: streamOf(twins[0], options.stream) };
    // The last cells are shared out, so that the workers finish together.
    const shared = index >= groups.length - work.runner.size;
    return {
      weight: workIn(cell),
      campaigns: trials,
      async run(job) {
        const sample = await sampleInPieces(work.runner, cell, shared, job);
        record(results, twins, { ...measureSample(setup, sample), ...(options.keepSamples && { sample }) });
      },
    };
  });
  await schedule(work, chores);
  return cells.map((cell) => results.get(cell) as CellResult);
}

/** Solves each cell exactly. Throws BudgetError if one is too large. */
export async function solveCells(work: Work, cells: readonly Cell[]): Promise<CellResult[]> {
  const results = await solveWhatFits(work, cells, (cell, excess) => {
    throw new BudgetError(`${cellLabel(cell)} is too large to solve exactly: it ${excess}. Use --method sampled.`);
  });
  return cells.map((cell) => results.get(cell) as CellResult);
}

/** Solves each cell that fits the exact budget, and samples the rest. */
export async function evaluateCells(
  work: Work,
  cells: readonly Cell[],
  options: SampleOptions = {},
): Promise<CellResult[]> {
  const refused = new Map<Cell, string>();
  const results = await solveWhatFits(work, cells, (cell, excess) => refused.set(cell, `exact solving ${excess}`));
  for (const result of await sampleCells(work, [...refused.keys()], options)) {
    results.set(result.cell, { ...result, sampledBecause: refused.get(result.cell) });
  }
  return cells.map((cell) => results.get(cell) as CellResult);
}

async function solveWhatFits(
  work: Work,
  cells: readonly Cell[],
  onRefusal: (cell: Cell, excess: string) => void,
): Promise<Map<Cell, CellResult>> {
  const results = new Map<Cell, CellResult>();
  const groups = [...Map.groupBy(cells, ({ setup }) => setupKey(setup)).values()];
  // Each point of Fate is another set of states. The largest cells go first, so that the workers finish together.
  const chores = groups
    .sort(([a], [b]) => b.setup.build.fate - a.setup.build.fate)
    .map(
      (twins): Chore => ({
        weight: campaignLength(twins[0].setup.campaign),
        async run(job) {
          try {
            record(results, twins, await work.runner.run("solve", twins[0].setup, job));
          } catch (error) {
            if (!(error instanceof BudgetError)) throw error;
            for (const cell of twins) onRefusal(cell, error.message);
          }
        },
      }),
    );
  await schedule(work, chores);
  return results;
}

function record(results: Map<Cell, CellResult>, twins: readonly Cell[], measured: Measurements): void {
  const neverRolls = measured.metrics.rolls.value === 0 ? whyNeverRolls(twins[0].setup) : undefined;
  for (const cell of twins) results.set(cell, { ...measured, cell, ...(neverRolls && { neverRolls }) });
}
