import { expectedNeeds } from "../../rules/setup.ts";
import { type Figure, optimise, type Probe } from "./backward.ts";
import type { Problem } from "./problem.ts";

/** How a way of playing does over a campaign. */
export interface Performance {
  /** Needs met, a major one at its worth. */
  worth: number;
  death: number;
  delivery: number;
}

export interface Optimum extends Performance {
  deathCost: number;
  score: number;
}

export function scoreOf({ worth, death }: Performance, deathCost: number): number {
  return worth - deathCost * death;
}

const DEATH: Figure = { of: () => 0, onDeath: 1 };
const MET: Figure = { of: ({ metMinor, metMajor }) => metMinor + metMajor, onDeath: 0 };

/** Questions about the best play of one problem. Each takes one backward pass. */
export class Oracle {
  constructor(
    readonly problem: Problem,
    private readonly onPass: (share: number) => void,
  ) {}

  optimumAt(deathCost: number): Optimum {
    const [score, death, met] = this.ask(deathCost, [DEATH, MET]);
    const delivery = met / expectedNeeds(this.problem.setup.campaign);
    return { deathCost, score, worth: score + deathCost * death, death, delivery };
  }

  /** How many rolls the best play makes by choice at each of the port's strengths, per campaign. */
  rollsByStrength(deathCost: number): Record<string, number> {
    const strengths = this.problem.menus.actions.flatMap(({ strength }, action) =>
      strength ? [{ strength, action }] : [],
    );
    if (strengths.length === 0) return {};
    const figures = strengths.map(
      ({ action }): Figure => ({ of: (option) => Number(option.action === action && option.rolls), onDeath: 0 }),
    );
    const [, ...rolls] = this.ask(deathCost, figures);
    return Object.fromEntries(strengths.map(({ strength }, index) => [strength, rolls[index]]));
  }

  valueProbes(deathCost: number, probesAt: (time: number) => readonly Probe[]): void {
    this.ask(deathCost, [], probesAt);
  }

  private ask(deathCost: number, figures: Figure[], probesAt: (time: number) => readonly Probe[] = () => []): number[] {
    const { majorWorth } = this.problem;
    const score: Figure = { of: ({ metMinor, metMajor }) => metMinor + majorWorth * metMajor, onDeath: -deathCost };
    return optimise(this.problem, [score, ...figures], probesAt, this.onPass);
  }
}
