import type { JobInput, JobName, JobOutput } from "./jobs.ts";

export interface JobOptions {
  signal?: AbortSignal;
  /** Told the share of this job that is done, from 0 to 1. */
  onProgress?(share: number): void;
}

/** Runs engine jobs somewhere: in this thread, in worker threads or in Web Workers. */
export interface Runner {
  /** How many jobs it runs at once. */
  readonly size: number;
  run<Name extends JobName>(name: Name, input: JobInput<Name>, options?: JobOptions): Promise<JobOutput<Name>>;
  close(): void;
}

export interface Progress {
  /** From 0 to 1. */
  share: number;
  /** Campaigns played so far, when sampling. */
  campaigns?: number;
}

/** Where long work runs, how it is stopped and who is told how it goes. */
export interface Work {
  runner: Runner;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
