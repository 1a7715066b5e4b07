import { BudgetError } from "../common/errors.ts";
import type { Advice, Goal } from "../engines/advice/advise.ts";
import { MOST_LINES } from "../engines/advice/fit.ts";
import { performanceOf } from "../engines/advice/judge.ts";
import { type Performance, scoreOf } from "../engines/advice/optimum.ts";
import type { Setup } from "../rules/setup.ts";
import type { Line } from "../rules/strategy.ts";
import { VARIANTS, type Variant } from "../rules/vocabulary.ts";
import { evaluateCells } from "../runner/cells.ts";
import type { CellResult } from "../runner/result.ts";
import type { Work } from "../runner/runner.ts";
import { schedule } from "../runner/schedule.ts";
import type { Scenario } from "../scenario/scenario.ts";

export interface Question {
  goal: Goal;
  majorWorth: number;
  withFrontier: boolean;
}

export interface Scored extends Performance {
  score: number;
  /** How far the score is below the optimum. */
  gap: number;
}

/** One of the scenario's own strategies. */
export interface Rival extends Scored {
  name: string;
  lines: Line[];
  sampled: boolean;
  /** The strategies that are no worse on death or delivery, and better on one. */
  beatenBy: string[];
}

export interface BuildAdvice extends Omit<Advice, "readable"> {
  variant: Variant;
  build: string;
  readable: Scored & { lines: Line[] };
  rivals: Rival[];
}

/** The share of the progress bar that scoring the scenario's own strategies takes. */
const RIVALS_SHARE = 0.1;
const ROUNDING = 1e-9;

/** The best play for each build in each variant that it has, and how the scenario's strategies compare. */
export async function adviseScenario(work: Work, scenario: Scenario, question: Question): Promise<BuildAdvice[]> {
  const { rules, campaign, builds } = scenario.settings;
  const subjects = VARIANTS.flatMap((variant) =>
    Object.entries(builds)
      .filter(([, build]) => build[variant])
      .map(([name, build]) => ({ variant, name, setup: { variant, rules, campaign, build, strategy: [] } as Setup })),
  );
  const advice: Advice[] = [];
  const part = (from: number, size: number): Work => ({
    ...work,
    onProgress: ({ share }) => work.onProgress?.({ share: from + share * size }),
  });
  const chores = subjects.map(({ variant, name, setup }, index) => ({
    weight: 1,
    async run(job: object): Promise<void> {
      advice[index] = await work.runner.run("advise", { setup, ...question }, job).catch((error) => {
        if (!(error instanceof BudgetError)) throw error;
        throw new BudgetError(
          `${variant} / ${name} is too large to advise on: it ${error.message}. Try a shorter campaign or lower limits, or compare strategies with "psyker run".`,
        );
      });
    },
  }));
  await schedule(part(0, 1 - RIVALS_SHARE), chores);
  const results = await evaluateCells(part(1 - RIVALS_SHARE, RIVALS_SHARE), scenario.cells);
  return subjects.map(({ variant, name }, index) => {
    const own = results.filter(({ cell }) => cell.variant === variant && cell.build === name);
    return { variant, build: name, ...compare(advice[index], own, question) };
  });
}

function compare(
  advice: Advice,
  own: readonly CellResult[],
  { goal, majorWorth }: Question,
): Omit<BuildAdvice, "variant" | "build"> {
  const scored = (performance: Performance): Scored => {
    const score = scoreOf(performance, advice.optimum.deathCost);
    return { ...performance, score, gap: advice.optimum.score - score };
  };
  const named = own.map((result) => ({
    ...scored(performanceOf(result, result.cell.setup.campaign, majorWorth)),
    name: result.cell.strategy,
    lines: result.cell.setup.strategy,
    sampled: result.method === "sampled",
  }));
  const rivals = named.map((rival) => ({
    ...rival,
    beatenBy: named.filter((other) => beats(other, rival)).map(({ name }) => name),
  }));

  // The search is not exhaustive, so a short strategy of the scenario's own may do better than it found.
  const merit = (play: Scored): number => (goal.maxDeath === undefined ? play.score : play.worth);
  const readable = named
    .filter(({ lines, sampled, death }) => lines.length <= MOST_LINES && !sampled && death <= (goal.maxDeath ?? 1))
    .reduce<BuildAdvice["readable"]>((best, rival) => (merit(rival) > merit(best) + ROUNDING ? rival : best), {
      ...scored(advice.readable),
      lines: advice.readable.lines,
    });
  return { ...advice, readable, rivals };
}

function beats(one: Performance, other: Performance): boolean {
  const [safer, fuller] = [other.death - one.death, one.delivery - other.delivery];
  return Math.min(safer, fuller) >= -ROUNDING && Math.max(safer, fuller) > ROUNDING;
}
