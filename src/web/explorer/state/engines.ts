import { workerPool } from "../../../runner/pool.ts";
import type { Runner, Work } from "../../../runner/runner.ts";

/** How long a stale quick job may run on. Stopping it ends its worker, and a new one starts cold. */
const GRACE_MS = 200;

export interface Engines {
  /** Runs a short job on a worker that is kept warm. Rejects once `stale` is aborted. */
  quickly<Result>(stale: AbortSignal, job: (work: Work) => Promise<Result>): Promise<Result>;
  /** For long runs, which are stopped at once when they go stale. */
  runner: Runner;
}

export function openEngines(workerScript: string): Engines {
  // A page opened from disk may start a worker from a Blob, but not from a file beside it.
  const address = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const warm = webRunner(address, 1);
  let last: Promise<unknown> = Promise.resolve();
  return {
    runner: webRunner(address, Math.max(1, navigator.hardwareConcurrency - 1)),
    quickly(stale, job) {
      const turn = last.then(async () => {
        stale.throwIfAborted();
        const result = await job({ runner: warm, signal: afterGrace(stale) });
        stale.throwIfAborted();
        return result;
      });
      last = Promise.allSettled([turn]);
      return turn;
    },
  };
}

function webRunner(address: string, size: number): Runner {
  return workerPool(size, (onReply, onDeath) => {
    const worker = new Worker(address);
    worker.addEventListener("message", ({ data }) => onReply(data));
    worker.addEventListener("error", ({ message }) => onDeath(message));
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  });
}

function afterGrace(stale: AbortSignal): AbortSignal {
  const late = new AbortController();
  stale.addEventListener("abort", () => setTimeout(() => late.abort(), GRACE_MS));
  return late.signal;
}
