import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { randomScenario, type Size } from "../test/support/random-scenarios.ts";

const ORDINARY: Size = { sessions: [6, 14], scenes: 4, lines: [0, 3], limit: [60, 100], depth: 1 };

const KINDS: Record<string, { size: Size; trials: number }> = {
  ordinary: { size: ORDINARY, trials: 5_000_000 },
  "long campaign": { size: { ...ORDINARY, sessions: [500, 1000] }, trials: 200_000 },
  "many lines": { size: { ...ORDINARY, lines: [12, 20] }, trials: 5_000_000 },
  "large limits": { size: { ...ORDINARY, sessions: [50, 100], limit: [5000, 10_000] }, trials: 1_000_000 },
  "deep tables": { size: { ...ORDINARY, depth: 7 }, trials: 5_000_000 },
};

const EACH_KIND = 3;

interface RandomScenario {
  name: string;
  file: string;
  trials: number;
}

/** Writes twelve-cell scenarios that nobody tuned for. Another seed gives others. */
export async function writeRandomScenarios(folder: string, seed: number): Promise<RandomScenario[]> {
  const written: RandomScenario[] = [];
  for (const [kindIndex, [kind, { size, trials }]] of Object.entries(KINDS).entries()) {
    const draw = { seed: seed * 100 + kindIndex, numRuns: EACH_KIND, plugins: [fc.unbiased()] };
    for (const [index, data] of (await fc.sample(randomScenario(size, 2, 3), draw)).entries()) {
      const name = `${kind} ${index + 1}`;
      const file = join(folder, `${name.replaceAll(" ", "-")}.json`);
      writeFileSync(file, JSON.stringify(data, null, 1));
      written.push({ name, file, trials });
    }
  }
  return written;
}
