import { remember } from "../../common/collections.ts";
import { cumulativeOf, pick } from "../../dice/binomial.ts";
import { Random } from "../../dice/random.ts";
import type { Counters } from "../../metrics/counters.ts";
import { emptyTallies, type Tallies } from "../../metrics/tallies.ts";
import type { Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import { campaignLength, type Setup, type Stage } from "../../rules/setup.ts";
import type { Branch } from "../enumerate/odds.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { playPlainly } from "../replay/tally.ts";
import { MOST_RUNS } from "./compiled-cell.ts";

/** Plans by stage and then by each field in turn, which is quicker than spelling out a key for each need. */
interface Shelf {
  next: Map<unknown, Shelf>;
  roll: { branches: Branch<Outcome>[]; cumulative: number[] } | undefined;
}

const PILOT_NEEDS = 10_000;

/** For a cell with too many states to compile: the plain engine, with one draw for each roll's whole outcome. */
export class NeedByNeed {
  private readonly rollbook: Rollbook;
  private readonly plans = emptyShelf();

  constructor(
    private readonly setup: Setup,
    private readonly counters: Counters,
  ) {
    this.rollbook = new Rollbook(counters, MOST_RUNS);
    // A few uncounted campaigns show, once and for all, a cell whose rolls cannot be listed.
    this.play(
      new Random("pilot"),
      Math.ceil(PILOT_NEEDS / campaignLength(setup.campaign)),
      emptyTallies(setup, counters),
    );
  }

  /** Throws BudgetError if the rolls have too many outcomes. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    playPlainly(this.setup, this.counters, random, campaigns, tallies, ({ stage }, plan) =>
      this.draw(random, stage, plan),
    );
    this.rollbook.settle(tallies.counts, random);
  }

  private draw(random: Random, stage: Stage, plan: Plan): Outcome {
    let shelf = below(this.plans, stage.firstSession);
    for (const field in plan) shelf = below(shelf, plan[field as keyof Plan]);
    if (!shelf.roll) {
      const { branches } = this.rollbook.oddsOf(stage, plan);
      shelf.roll = { branches, cumulative: cumulativeOf(branches) };
    }
    const branch = shelf.roll.branches[pick(random, shelf.roll.cumulative)];
    branch.taken++;
    return branch.value;
  }
}

function below({ next }: Shelf, key: unknown): Shelf {
  return remember(next, key, emptyShelf);
}

function emptyShelf(): Shelf {
  return { next: new Map(), roll: undefined };
}
