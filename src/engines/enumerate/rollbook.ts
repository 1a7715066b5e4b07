import { remember } from "../../common/collections.ts";
import type { Random } from "../../dice/random.ts";
import type { Counters } from "../../metrics/counters.ts";
import { resolvePlan } from "../../rules/need.ts";
import type { Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Stage } from "../../rules/setup.ts";
import { Allowance } from "../allowance.ts";
import { Enumerator } from "./enumerator.ts";
import type { Odds } from "./odds.ts";
import { settleCounts } from "./settle.ts";

/** The odds of each plan that a cell meets, worked out when first asked for. */
export class Rollbook {
  private readonly enumerators = new Map<number, Enumerator>();
  private readonly rolls = new Map<string, Odds<Outcome>>();
  private readonly runs: Allowance;

  constructor(
    readonly counters: Counters,
    mostRuns: number,
  ) {
    this.runs = new Allowance(mostRuns, "has rolls with more outcomes than the memory budget holds");
  }

  oddsOf(stage: Stage, plan: Plan): Odds<Outcome> {
    return remember(this.rolls, `${stage.firstSession} ${Object.values(plan)}`, () => {
      const enumerator = remember(
        this.enumerators,
        stage.firstSession,
        () => new Enumerator(stage, this.counters, this.runs),
      );
      return enumerator.oddsOf(resolvePlan, plan);
    });
  }

  /** Adds what the branches taken so far count, and starts afresh. */
  settle(counts: Float64Array, random?: Random): void {
    // Sorted, and only those used, so that the draws do not depend on what this thread happened to play before.
    const used = [...this.rolls].filter(([, odds]) => odds.branches.some(({ taken }) => taken > 0));
    used.sort(([a], [b]) => (a < b ? -1 : 1));
    settleCounts(
      used.map(([, odds]) => odds),
      counts,
      random,
    );
  }
}
