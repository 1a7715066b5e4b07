import { range, sum } from "../common/collections.ts";
import { batchCount } from "../engines/sampled/batches.ts";
import type { SampleRequest } from "../engines/sampled/sample.ts";
import { joinSamples, type Sample } from "../metrics/tallies.ts";
import { campaignLength } from "../rules/setup.ts";
import type { JobOptions, Runner } from "./runner.ts";

type WholeCell = Pick<SampleRequest, "setup" | "stream" | "trials">;

/** Beginning and ending a campaign costs about as much as this many needs. */
const CAMPAIGN_OVERHEAD = 30;
/** A cell is not cut into pieces of fewer needs than this, since each worker that takes one compiles the cell. */
const SMALLEST_PIECE = 20_000_000;
const PIECES_PER_WORKER = 8;
/** A worker hands back a cell that proves slower than this, so that the others are not left waiting for it. */
const PATIENCE_MS = 2000;

/** About how long a cell takes to sample, in needs. */
export function workIn({ setup, trials }: Omit<WholeCell, "stream">): number {
  return trials * (campaignLength(setup.campaign) + CAMPAIGN_OVERHEAD);
}

/**
 * Plays a cell on one worker or, if it is slow or `shared`, in pieces on all of them.
 * Each batch has its own seed, so how they are dealt out cannot change the result.
 */
export async function sampleInPieces(
  runner: Runner,
  cell: WholeCell,
  shared: boolean,
  job: JobOptions,
): Promise<Sample> {
  const batches = batchCount(cell.trials);
  const played: number[] = [];
  const play = async (firstBatch: number, endBatch: number, patienceMs?: number): Promise<Sample> => {
    const piece = played.push(0) - 1;
    const report = (count: number): void => {
      played[piece] = count;
      job.onProgress?.(sum(played) / batches);
    };
    const onProgress = (share: number): void => report(share * (endBatch - firstBatch));
    const part = await runner.run("sample", { ...cell, firstBatch, endBatch, patienceMs }, { ...job, onProgress });
    report(part.batches.length);
    return part;
  };

  if (runner.size === 1) return play(0, batches);
  const worthCutting = shared ? Math.ceil(workIn(cell) / SMALLEST_PIECE) : 1;
  const begun = worthCutting === 1 ? [await play(0, batches, PATIENCE_MS)] : [];
  const first = begun[0]?.batches.length ?? 0;
  const pieces = Math.min(batches - first, runner.size * PIECES_PER_WORKER, first > 0 ? batches : worthCutting);
  const edge = (piece: number): number => first + Math.floor((piece * (batches - first)) / pieces);
  const rest = await Promise.all(range(1, pieces).map((piece) => play(edge(piece - 1), edge(piece))));
  return joinSamples([...begun, ...rest]);
}
