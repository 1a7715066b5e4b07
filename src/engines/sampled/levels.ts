import { sum } from "../../common/collections.ts";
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
type StandIn = (probability: number) => Step;

/** A level takes the steps that have this share of what is left. The last takes the rest. */
const SHARES = [1 / 16, 1 / 160];
/** So few steps are not worth a level of their own. */
const FEW = 4;

/** Takes the steps likeliest first, and then any that stands for rare outcomes. */
export function inLevels(steps: Step[], standIn: StandIn): Level[] {
  const levels: Step[][] = [];
  let left = steps;
  for (const share of SHARES) {
    const least = share * chanceOf(left);
    const count = left.findIndex(({ probability, rareOf }) => probability < least || rareOf);
    // The opening has no way to draw a rare step, so the first level must not hold it.
    const mustSplit = levels.length === 0 && left[left.length - 1].rareOf;
    if (count < 0 || (left.length - count <= FEW && !mustSplit)) break;
    levels.push([...left.slice(0, count), standIn(chanceOf(left.slice(count)))]);
    left = left.slice(count);
  }
  return [...levels, left].map(levelOf);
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
