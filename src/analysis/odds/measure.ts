import { evaluateCells } from "../../runner/cells.ts";
import type { Work } from "../../runner/runner.ts";
import type { Measure } from "./odds.ts";

/** For house rules too intricate to solve. */
const FALLBACK_TRIALS = 100_000;

/** Measures on a runner: exactly where that fits, and otherwise by sampling. */
export function measureOn(work: Work): Measure {
  const unnamed = { build: "", strategy: "", point: {}, trials: FALLBACK_TRIALS, seed: 1 };
  return (setups) =>
    evaluateCells(
      work,
      setups.map((setup) => ({ ...unnamed, variant: setup.variant, setup })),
    );
}
