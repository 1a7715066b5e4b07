import { measureOn } from "../../../analysis/odds/measure.ts";
import { type Answer, answerAll } from "../../../analysis/odds/odds.ts";
import type { Question } from "../../../analysis/odds/question.ts";
import { clamp, sum } from "../../../common/collections.ts";
import { LIMITS } from "../../../common/limits.ts";
import { campaignLength } from "../../../rules/setup.ts";
import { sampleCells } from "../../../runner/cells.ts";
import type { CellResult } from "../../../runner/result.ts";
import type { Progress } from "../../../runner/runner.ts";
import type { Cell } from "../../../scenario/cell.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Engines } from "./engines.ts";
import type { Task } from "./use-task.ts";

const GLIMPSE_TRIALS = 1000;
/** Long campaigns get fewer trials in the first sample, to keep it near this many needs. */
const GLIMPSE_NEEDS = 1_000_000;
/** Each round of sampling is this many times the size of the one before. */
const SHARPENING = 20;
/** A slider that is still moving should not start long runs. */
const SETTLE_MS = 150;

export interface Sampling {
  scenario: Scenario;
  /** Of the last round to finish. */
  results?: CellResult[];
  /** From 0 to 1, over all rounds. */
  progress: number;
  /** Whether `results` has every cell at the scenario's own trials. */
  isFinal: boolean;
}

export function solveOneRoll(engines: Engines, question: Question): Task<Answer> {
  return async (stale, publish) => {
    const [answer] = await engines.quickly(stale, (work) => answerAll([question], measureOn(work)));
    publish(answer);
  };
}

/** A first small sample of the cells on show. */
export function glimpse(engines: Engines, scenario: Scenario, cells: readonly Cell[]): Task<Sampling> {
  return async (stale, publish) => {
    const needs = sum(cells.map(({ setup }) => campaignLength(setup.campaign)));
    const trials = clamp(Math.round(GLIMPSE_NEEDS / needs), LIMITS.fewestTrials, GLIMPSE_TRIALS);
    const results = await engines.quickly(stale, (work) => sampleCells(work, atMost(trials, cells)));
    publish({ scenario, results, progress: 0, isFinal: false });
  };
}

/** Ever larger samples of every cell. The last is the one that the command line takes. */
export function sharpen({ runner }: Engines, scenario: Scenario): Task<Sampling> {
  return async (signal, publish) => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const rounds = roundsUpTo(Math.max(...scenario.cells.map(({ trials }) => trials)));
    let results: CellResult[] | undefined;
    for (const [index, trials] of rounds.entries()) {
      const progressAt = (share: number): number => (sum(rounds.slice(0, index)) + share * trials) / sum(rounds);
      const onProgress = ({ share }: Progress): void =>
        publish({ scenario, results, progress: progressAt(share), isFinal: false });
      results = await sampleCells({ runner, signal, onProgress }, atMost(trials, scenario.cells));
      publish({ scenario, results, progress: progressAt(1), isFinal: index === rounds.length - 1 });
    }
  };
}

function roundsUpTo(last: number): number[] {
  const rounds: number[] = [];
  for (let trials = GLIMPSE_TRIALS * SHARPENING; trials * 4 <= last; trials *= SHARPENING) rounds.push(trials);
  return [...rounds, last];
}

function atMost(trials: number, cells: readonly Cell[]): Cell[] {
  return cells.map((cell) => ({ ...cell, trials: Math.min(trials, cell.trials) }));
}
