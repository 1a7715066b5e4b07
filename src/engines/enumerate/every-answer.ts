import type { Dice } from "../../dice/chance.ts";
import { distributionOf, type Possibility } from "../../dice/distribution.ts";
import type { Outcome } from "../../rules/outcome.ts";
import type { Effect } from "../../rules/rules-schema.ts";
import type { Stage } from "../../rules/setup.ts";
import type { Happening, Rule, Turn } from "../../rules/turn.ts";
import type { Enumerator } from "./enumerator.ts";
import type { Branch, Odds, Way } from "./odds.ts";

interface Question {
  answers: readonly Possibility<unknown>[];
  chosen: number;
}

/** A Turn that is run again and again, until a rule has been given every sequence of answers. */
export class EveryAnswer implements Turn {
  readonly stage: Stage;
  readonly parts = new Set<Odds>();
  /** What the present run has been through. */
  way: Way = { probability: 1, counts: [], through: [] };
  private readonly questions: Question[] = [];
  private asked = 0;

  constructor(private readonly enumerator: Enumerator) {
    this.stage = enumerator.stage;
  }

  /** Moves on to the next sequence of answers, like an odometer. False when there is none. */
  advance(): boolean {
    this.way = { probability: 1, counts: [], through: [] };
    this.asked = 0;
    for (let last = this.questions.at(-1); last; last = this.questions.at(-1)) {
      if (++last.chosen < last.answers.length) return true;
      this.questions.pop();
    }
    return false;
  }

  private ask<Answer extends Possibility<unknown>>(answers: () => readonly Answer[]): Answer {
    this.questions[this.asked] ??= { answers: answers(), chosen: 0 };
    const question = this.questions[this.asked++];
    const answer = question.answers[question.chosen];
    this.way.probability *= answer.probability;
    return answer as Answer;
  }

  /** Takes each branch of a part in turn. */
  follow<Value>(part: () => Odds<Value>): Value {
    const branch = this.ask((): Branch<Value>[] => {
      const odds = part();
      this.parts.add(odds);
      return odds.branches;
    });
    if (branch.ways.length > 0) this.way.through.push(branch);
    return branch.value;
  }

  roll(dice: Dice): number {
    return this.ask(() => distributionOf(dice)).value;
  }

  happens(probability: number): boolean {
    const answers = [
      { value: true, probability },
      { value: false, probability: 1 - probability },
    ];
    return this.ask(() => answers.filter((answer) => answer.probability > 0)).value;
  }

  note(happening: Happening): void {
    this.enumerator.counters.count(happening, (counter, amount) => {
      if (amount > 0) this.way.counts.push(counter, amount);
    });
  }

  play<Subject extends object, Result>(rule: Rule<Subject, Result>, subject: Subject): Result {
    return this.follow(() => this.enumerator.oddsOf(rule, subject));
  }

  apply(effects: readonly Effect[]): Outcome {
    return this.follow(() => this.enumerator.oddsOfEffects(effects));
  }
}
