import { remember } from "../../common/collections.ts";
import type { Counters } from "../../metrics/counters.ts";
import { applyEffect } from "../../rules/effects.ts";
import { combine, NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Effect } from "../../rules/rules-schema.ts";
import type { Stage } from "../../rules/setup.ts";
import type { Rule } from "../../rules/turn.ts";
import type { Allowance } from "../allowance.ts";
import { EveryAnswer } from "./every-answer.ts";
import type { Branch, Odds, Way } from "./odds.ts";

/** Works out the odds of the rules of one stage, each part once, merging equal results as it goes. */
export class Enumerator {
  private readonly byRule = new Map<unknown, Map<string, Odds>>();
  private readonly combined = new Map<Odds, Map<Odds, Odds<Outcome>>>();
  private readonly nothing: Odds<Outcome>;

  /** Each run of a rule spends one of `runs`. */
  constructor(
    readonly stage: Stage,
    readonly counters: Counters,
    private readonly runs: Allowance,
  ) {
    this.nothing = this.enumerate(() => NOTHING);
  }

  oddsOf<Subject extends object, Result>(rule: Rule<Subject, Result>, subject: Subject): Odds<Result> {
    const known = remember(this.byRule, rule, () => new Map());
    return remember(known, JSON.stringify(subject), () =>
      this.enumerate((turn) => rule(turn, subject)),
    ) as Odds<Result>;
  }

  /** Folds in one effect at a time, so that the work is in the distinct outcomes and not in their product. */
  oddsOfEffects(effects: readonly Effect[]): Odds<Outcome> {
    return effects.reduce((earlier, effect) => {
      const next = this.oddsOf(applyEffect, effect);
      if (earlier === this.nothing) return next;
      const both = (turn: EveryAnswer): Outcome =>
        combine(
          this.stage,
          turn.follow(() => earlier),
          turn.follow(() => next),
        );
      const afterEarlier = remember(this.combined, earlier, () => new Map());
      return remember(afterEarlier, next, () => {
        const pairs = earlier.branches.length * next.branches.length;
        // Each pair is run once here, and up to once more by the roll that it is part of.
        this.runs.rejectHopeless(2 * pairs);
        this.runs.foresee(pairs);
        return this.enumerate(both);
      });
    }, this.nothing);
  }

  private enumerate<Result>(rule: (turn: EveryAnswer) => Result): Odds<Result> {
    const turn = new EveryAnswer(this);
    const branches = new Map<unknown, Branch<Result>>();
    do {
      this.runs.spend(1);
      const value = rule(turn);
      if (turn.way.probability === 0) continue;
      const key = typeof value === "object" && value !== null ? Object.values(value).join() : value;
      const branch = remember(branches, key, () => ({
        value,
        probability: 0,
        ways: [],
        cumulative: undefined,
        taken: 0,
      }));
      addWay(branch, turn.way);
    } while (turn.advance());

    for (const branch of branches.values()) {
      if (branch.ways.every(({ counts, through }) => counts.length + through.length === 0)) branch.ways = [];
    }
    return { branches: [...branches.values()].sort((a, b) => b.probability - a.probability), parts: [...turn.parts] };
  }
}

/** Joining like ways only saves room, and they come close together, so only this many of the latest are compared. */
const LATEST_WAYS = 8;

function addWay(branch: Branch, { probability, counts, through }: Way): void {
  const { ways } = branch;
  branch.probability += probability;
  for (let index = Math.max(0, ways.length - LATEST_WAYS); index < ways.length; index++) {
    if (!areEqual(ways[index].counts, counts) || !areEqual(ways[index].through, through)) continue;
    ways[index].probability += probability;
    return;
  }
  // Copies take no more room than they need, unlike arrays that have been pushed to.
  const way = { probability, counts: counts.slice(), through: through.slice() };
  if (ways.length === 0) branch.ways = [way];
  else ways.push(way);
}

function areEqual<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}
