import { sum } from "../../common/collections.ts";
import { cumulativeOf } from "../../dice/binomial.ts";
import { Flag } from "./gauges.ts";
import type { Step } from "./steps.ts";

// A roll may have hundreds of steps, and a table cannot hold each at every turn of a run. So they are sorted into levels,
// likeliest first, and each level ends in a step that stands for all the later ones. A run may end at "some peril", and
// leave it to the next draw to say which.

export interface Level {
  /** Their probabilities add up to 1. */
  steps: Step[];
  /** Roughly how much chance a pick among them uses up. */
  bits: number;
}

/** Makes a step that stands for others. */
type StandIn = (probability: number, change: number) => Step;

/** A level takes the steps that have this share of what is left. The last takes the rest. */
const SHARES = [1 / 16, 1 / 160];
/** So few steps are not worth a level of their own. */
const FEW = 4;
/** Steps past this many, or past this much probability, are in no level. One rare step stands for them. */
const MOST_STEPS = 500;
const COMMON_SHARE = 0.9999;

export function inLevels(steps: readonly Step[], standIn: StandIn): Level[] {
  const levels: Step[][] = [];
  let left = withRareTogether(
    steps.toSorted((a, b) => b.probability - a.probability),
    standIn,
  );
  for (const share of SHARES) {
    const least = share * chanceOf(left);
    const count = left.findIndex(({ probability, rare }) => probability < least || rare);
    // The opening has no way to draw a rare step, so the first level must not hold it.
    const mustSplit = levels.length === 0 && left[left.length - 1].rare;
    if (count < 0 || (left.length - count <= FEW && !mustSplit)) break;
    levels.push([...left.slice(0, count), standIn(chanceOf(left.slice(count)), 0)]);
    left = left.slice(count);
  }
  return [...levels, left].map(levelOf);
}

function withRareTogether(likeliestFirst: Step[], standIn: StandIn): Step[] {
  const enough = cumulativeOf(likeliestFirst).findIndex((covered) => covered >= COMMON_SHARE);
  const steps = likeliestFirst.slice(Math.min(enough, MOST_STEPS));
  if (steps.length < 2) return likeliestFirst;
  const together = standIn(chanceOf(steps), Flag.unfit);
  together.rare = { steps, cumulative: cumulativeOf(steps) };
  return [...likeliestFirst.slice(0, -steps.length), together];
}

function levelOf(steps: Step[]): Level {
  const total = chanceOf(steps);
  for (const step of steps) step.probability /= total;
  return { steps, bits: sum(steps.map(({ probability }) => probability * halvingsTo(probability))) };
}

function chanceOf(steps: readonly Step[]): number {
  return sum(steps.map(({ probability }) => probability));
}

/** Near enough to −log₂, which differs between JavaScript engines. */
function halvingsTo(probability: number): number {
  let halvings = 0;
  let scaled = probability;
  for (; scaled > 0 && scaled < 0.5; scaled *= 2) halvings++;
  return halvings + 2 * (1 - scaled);
}
