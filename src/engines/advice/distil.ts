import { clamp, sum } from "../../common/collections.ts";
import { mayTake } from "../../rules/choices.ts";
import type { Line } from "../../rules/strategy.ts";
import { type Box, lengthOf, linesOf } from "./boxes.ts";
import { Fitter } from "./fit.ts";
import { type Candidate, Judge } from "./judge.ts";
import { featuresOf, type Lesson, lessonsFrom } from "./lessons.ts";
import { type Optimum, type Oracle, scoreOf } from "./optimum.ts";
import { polish } from "./polish.ts";

/** Each round takes a backward pass, so a larger problem gets fewer. */
const ROUNDS = { fewest: 2, most: 7, work: 2e10 };
/** What a comparison or a line must add, as a share of the optimum, to be worth reading. */
const PRICE = 1e-4;
/** A gap this small, as a share of the optimum, ends the rounds. */
const GOOD_ENOUGH = 1e-3;
/** How much of its weight a lesson keeps into the next round. */
const MEMORY = 0.5;
/** Under a cap on death, the cost of death moves by this factor in the first round, and by less in each one after. */
const COST_STEP = 1.5;

export function roundsFor(work: number): number {
  return clamp(Math.floor(ROUNDS.work / work), ROUNDS.fewest, ROUNDS.most);
}

/**
 * Readable strategies close to the optimum, best first; the one that always skips is among them. Each round watches
 * the latest one play, learns where it goes wrong, and fits the lines again.
 */
export function distil(oracle: Oracle, optimum: Optimum, maxDeath?: number): Candidate[] {
  const { problem } = oracle;
  const { actions, stages } = problem.menus;
  // A strategy is forbidden if any stage forbids any of its actions.
  const writable = [...actions.keys()].filter((action) => stages.every((stage) => mayTake(stage, actions[action])));
  const scale = Math.max(1, maxDeath === undefined ? optimum.score : optimum.worth);
  const merit = (candidate: Candidate): number => {
    const length = candidate.boxes.length + sum(candidate.boxes.flatMap(({ bounds }) => bounds.map(lengthOf)));
    if (maxDeath !== undefined && candidate.death > maxDeath) return -scale * (1 + candidate.death);
    return scoreOf(candidate, maxDeath === undefined ? optimum.deathCost : 0) - PRICE * scale * length;
  };
  const judge = new Judge(problem);
  const ranked = (): Candidate[] => [...judge.candidates.values()].sort((a, b) => merit(b) - merit(a));
  const always = (action: number): Box[] => [{ bounds: [], action }];

  let latest = judge.judge(always(0));
  let watched: Line[][] = writable.map((action) => linesOf(always(action), actions));
  let lessons: Lesson[] = [];
  let { deathCost } = optimum;
  for (let round = 0; round < roundsFor(problem.work); round++) {
    const faded = lessons.map((lesson) => ({ ...lesson, regrets: lesson.regrets.map((regret) => regret * MEMORY) }));
    lessons = [...(round > 1 ? faded : []), ...lessonsFrom(oracle, deathCost, watched, `round ${round}`)];
    const fitter = new Fitter(lessons, featuresOf(problem), writable, PRICE * scale);
    latest = judge.judge(fitter.fit(round % 2 === 1 ? latest.boxes : always(0)));
    watched = [latest.lines];
    if (maxDeath === undefined) {
      if (optimum.score - scoreOf(latest, deathCost) < GOOD_ENOUGH * scale) break;
    } else if (round > 0) {
      const step = 1 + (COST_STEP - 1) / round;
      deathCost *= latest.death > maxDeath ? step : 1 / step;
    }
  }
  // The best play under a cap lies against it, so it is sought from the far side too.
  const justOver = ranked().find(({ death }) => death > (maxDeath ?? 1));
  if (justOver) polish(judge, justOver, writable, merit);
  polish(judge, ranked()[0], writable, merit);
  return ranked();
}
