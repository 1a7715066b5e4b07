import { spawnSync } from "node:child_process";
import { median } from "simple-statistics";
import { packagePath } from "../src/node/package-files.ts";

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Runs shorter than this are repeated until they fill it, and the median is taken. */
const LEAST_SECONDS = 2;

function runOnce(program: string, args: readonly string[], cwd: string): Cost {
  const began = performance.now();
  const { status, stderr, output, error } = spawnSync(program, args, {
    cwd,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error ?? stderr}`);
  return { seconds, megabytes: Number(output[3]) / 1024 };
}

/** The wall time of a whole process. */
export function timeProgram(program: string, args: readonly string[], cwd: string): Cost {
  const runs: Cost[] = [];
  for (let spent = 0; spent < LEAST_SECONDS; spent += runs[runs.length - 1].seconds)
    runs.push(runOnce(program, args, cwd));
  return { seconds: median(runs.map((run) => run.seconds)), megabytes: Math.max(...runs.map((run) => run.megabytes)) };
}

/** The same for Node, with its peak memory. */
export function timeNode(args: readonly string[], cwd: string): Cost {
  return timeProgram(process.execPath, ["--require", packagePath("bench", "peak-memory.cjs"), ...args], cwd);
}
