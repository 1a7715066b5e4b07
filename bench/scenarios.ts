import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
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

/** Writes twelve-cell scenarios that nobody tuned for. Another seed gives others. */
export function writeRandomScenarios(folder: string, seed: number): { name: string; file: string; trials: number }[] {
  return Object.entries(KINDS).flatMap(([kind, { size, trials }], kindIndex) =>
    fc
      .sample(randomScenario(size, 2, 3), { seed: seed * 100 + kindIndex, numRuns: EACH_KIND, unbiased: true })
      .map((data, index) => {
        const name = `${kind} ${index + 1}`;
        const file = join(folder, `${name.replaceAll(" ", "-")}.json`);
        writeFileSync(file, JSON.stringify(data, null, 1));
        return { name, file, trials };
      }),
  );
}
