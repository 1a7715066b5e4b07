import { range } from "../common/collections.ts";
import type { JobOptions, Work } from "./runner.ts";

export interface Chore {
  /** Its part of the progress bar, against the others'. */
  weight: number;
  /** How many campaigns it plays, if it samples. */
  campaigns?: number;
  run(options: JobOptions): Promise<void>;
}

/** Does chores in order, keeping every worker busy. The first to fail stops the rest. */
export async function schedule({ runner, signal, onProgress }: Work, chores: readonly Chore[]): Promise<void> {
  signal?.throwIfAborted();
  const total = chores.reduce((weight, chore) => weight + chore.weight, 0);
  const queue = chores.values();
  let [done, campaigns] = [0, 0];

  // One lane more than there are workers, so that a job is waiting while this thread sums up the last.
  const lanes = range(0, runner.size).map(() => new AbortController());
  const stopAll = (reason: unknown): void => {
    for (const lane of lanes) lane.abort(reason);
  };
  const onAbort = (): void => stopAll(signal?.reason);
  signal?.addEventListener("abort", onAbort);

  const drain = async (lane: AbortController): Promise<void> => {
    for (const chore of queue) {
      let counted = 0;
      const advance = (share: number): void => {
        done += (share - counted) * chore.weight;
        campaigns += (share - counted) * (chore.campaigns ?? 0);
        counted = share;
        onProgress?.({ share: Math.min(1, done / total), ...(campaigns > 0 && { campaigns: Math.round(campaigns) }) });
      };
      await chore.run({ signal: lane.signal, onProgress: advance });
      advance(1);
    }
  };
  try {
    await Promise.all(lanes.map(drain));
  } catch (error) {
    stopAll(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}
