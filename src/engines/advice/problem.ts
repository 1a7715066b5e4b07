import { LIMITS } from "../../common/limits.ts";
import type { Gain } from "../../metrics/catalogue.ts";
import { largestGain } from "../../metrics/tallies.ts";
import type { Setup } from "../../rules/setup.ts";
import type { Allowance } from "../allowance.ts";
import { memoryAllowance, workAllowance } from "../exact/budget.ts";
import { type Extent, extentOf } from "./extent.ts";
import { Menus } from "./options.ts";
import { type Beat, timelineOf } from "./timeline.ts";

/** One build's campaign as a series of decisions. */
export interface Problem {
  setup: Setup;
  majorWorth: number;
  menus: Menus;
  beats: Beat[];
  corruption: Extent;
  insanity: Extent;
  /** The multiplications in one backward pass. */
  work: number;
  memory: Allowance;
}

/** The chance of the states that are not told apart. It moves a score by at most this share of the stakes. */
const NEGLIGIBLE = 5e-10;
/** Setting out on a path costs about as much as this many multiplications. */
const PATH_WORK = 40;

/** Throws BudgetError if the problem is too large to solve. */
export function problemOf(setup: Setup, majorWorth: number): Problem {
  const memory = memoryAllowance();
  const allowed = workAllowance(LIMITS.adviceBillionSteps);
  const menus = new Menus(setup, memory);
  const beats = timelineOf(setup, menus, memory);
  const extent = (gain: Gain): Extent => extentOf(beats, gain, largestGain(setup, gain), NEGLIGIBLE, allowed);
  const [corruption, insanity] = [extent("corruption"), extent("insanity")];
  for (const [time, beat] of beats.entries()) {
    const perPath = corruption.sizes[time] * insanity.sizes[time] + PATH_WORK;
    for (const { options } of beat.menus) for (const { paths } of options) allowed.spend(paths.length * perPath);
  }
  return { setup, majorWorth, menus, beats, corruption, insanity, work: allowed.spent, memory };
}
