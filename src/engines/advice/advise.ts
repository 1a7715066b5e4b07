import type { Setup } from "../../rules/setup.ts";
import type { Line } from "../../rules/strategy.ts";
import { solve } from "../exact/solve.ts";
import { distil, roundsFor } from "./distil.ts";
import { frontierOf, optimumUnder } from "./frontier.ts";
import { performanceOf } from "./judge.ts";
import { type Optimum, Oracle, type Performance } from "./optimum.ts";
import { problemOf } from "./problem.ts";

/** Either what a death costs, in needs met, or the most death that will be borne. */
export type Goal = { deathCost: number; maxDeath?: undefined } | { maxDeath: number };

export interface AdviceRequest {
  /** Its strategy is ignored. */
  setup: Setup;
  goal: Goal;
  majorWorth: number;
  withFrontier: boolean;
}

export interface Advice {
  optimum: Optimum;
  /** Empty in the wild variant. */
  rollsByStrength: Record<string, number>;
  readable: Performance & { lines: Line[] };
  frontier: Optimum[];
}

/** About how many backward passes a search along the frontier takes, for the progress bar. */
const SEARCH_PASSES = 12;

/** The best play for one build, and a readable strategy near it. Throws BudgetError if that is too much work. */
export function advise(request: AdviceRequest, onProgress?: (share: number) => void): Advice {
  const { setup, goal, majorWorth, withFrontier } = request;
  const { maxDeath } = goal;
  const problem = problemOf(setup, majorWorth);
  const searches = Number(maxDeath !== undefined) + Number(withFrontier);
  const expectedPasses = 3 + roundsFor(problem.work) + searches * SEARCH_PASSES;
  let passes = 0;
  const oracle = new Oracle(problem, (share) => {
    onProgress?.(Math.min(passes + share, expectedPasses - 1) / expectedPasses);
    passes += Math.floor(share);
  });

  const optimum = goal.maxDeath === undefined ? oracle.optimumAt(goal.deathCost) : optimumUnder(oracle, goal.maxDeath);
  // A cap may fall between two plays that tie at the cost found, and the bolder shows every strength that is used.
  const rollsByStrength = oracle.rollsByStrength(optimum.deathCost * (maxDeath ? 1 - 1e-6 : 1));
  const frontier = withFrontier ? frontierOf(oracle) : [];
  for (const { lines } of distil(oracle, optimum, maxDeath)) {
    const exact = performanceOf(solve({ ...setup, strategy: lines }), setup.campaign, majorWorth);
    if (exact.death <= (maxDeath ?? 1)) return { optimum, rollsByStrength, readable: { ...exact, lines }, frontier };
  }
  throw new Error("A psyker who always skips cannot be lost, yet no strategy was under the cap");
}
