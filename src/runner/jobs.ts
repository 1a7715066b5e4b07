import { advise } from "../engines/advice/advise.ts";
import { solve } from "../engines/exact/solve.ts";
import { findCampaign } from "../engines/replay/find.ts";
import { sample } from "../engines/sampled/sample.ts";

/** The work that a Runner can be given. Inputs and outputs are plain data, so that they cross between threads. */
const JOBS = { sample, solve, advise, findCampaign };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function doJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  onProgress?: (share: number) => void,
): JobOutput<Name> {
  const job = JOBS[name] as (input: JobInput<Name>, onProgress?: (share: number) => void) => JobOutput<Name>;
  return job(input, onProgress);
}
