import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { workerPool } from "../runner/pool.ts";
import type { Runner } from "../runner/runner.ts";
import { packagePath } from "./package-files.ts";

const HEAP = {
  // Well above what the engines' budgets allow. From 2 GB up, V8 lets a heap grow fourfold between collections.
  maxOldGenerationSizeMb: 1900,
  // The default takes some 70 MB more for each worker, and is no faster.
  maxYoungGenerationSizeMb: 24,
};

/** A Runner on worker threads. They keep the process alive until it is closed. */
export function threadRunner(size = availableParallelism()): Runner {
  return workerPool(size, (onReply, onDeath) => {
    const worker = new Worker(packagePath("dist", "worker.cjs"), { execArgv: [], resourceLimits: HEAP });
    worker.on("message", onReply);
    worker.on("error", (error: Error) => onDeath(error.message));
    worker.on("exit", (code) => onDeath(`it stopped with code ${code}`));
    return { post: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
  });
}
