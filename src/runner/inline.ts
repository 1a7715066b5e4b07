import { doJob } from "./jobs.ts";
import type { Runner } from "./runner.ts";

/** Runs each job in the calling thread, which it holds until that job is done. */
export function inlineRunner(): Runner {
  return {
    size: 1,
    async run(name, input, { signal, onProgress } = {}) {
      signal?.throwIfAborted();
      return doJob(name, input, onProgress);
    },
    close() {},
  };
}
