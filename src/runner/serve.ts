import { BudgetError } from "../common/errors.ts";
import { doJob, type JobInput, type JobName } from "./jobs.ts";

export interface JobRequest {
  name: JobName;
  input: JobInput<JobName>;
}

export type JobReply = { progress: number } | { output: unknown } | { refusal: string };

const PROGRESS_EVERY_MS = 100;

/** A worker's side of the pool: returns the function to call with each message. Any other error ends the worker. */
export function serveJobs(post: (reply: JobReply) => void): (request: JobRequest) => void {
  return ({ name, input }) => {
    let reported = Date.now();
    const onProgress = (progress: number): void => {
      if (Date.now() - reported < PROGRESS_EVERY_MS) return;
      reported = Date.now();
      post({ progress });
    };
    try {
      post({ output: doJob(name, input, onProgress) });
    } catch (error) {
      if (!(error instanceof BudgetError)) throw error;
      post({ refusal: error.message });
    }
  };
}
