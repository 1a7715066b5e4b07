import { type Banked, bankedTogether, NONE_BANKED } from "./hoard.ts";
import type { Level } from "./levels.ts";
import type { Place, Places } from "./places.ts";
import type { Spot } from "./spots.ts";
import type { Step } from "./steps.ts";
import type { Zone } from "./zones.ts";

/** A way to come to the end of a run: its last step, after the run without that step. */
export interface Approach {
  probability: number;
  parent: Run | undefined;
  step: Step;
}

/** A run of successive steps from a table's place. */
export interface Run extends Approach {
  /** If runs that come to the same thing have been joined in this one: all of them. */
  approaches: Approach[] | undefined;
  /** The place that its last step leaves. */
  from: Place;
  /** What the whole run adds to the gauges, and to the bank. */
  change: number;
  banked: Banked;
  /** The spot that it leads to, and the zone if that is known beforehand. */
  spot: Spot;
  zone: Zone | undefined;
  /** Where a campaign goes on from; undefined if it always stops in this run. */
  to: Place | undefined;
  /** What extending it would gain for each run that it would add; 0 if it cannot be extended. */
  worth: number;
  isFork: boolean;
  /** Its number in the tables, once it has one. */
  node: number;
}

export interface Tree {
  /** The runs to draw among. Their probabilities add up to 1. */
  leaves: Run[];
  /** The runs that were extended, each before those that extend it. */
  forks: Run[];
}

/** How a kind of table follows its runs. */
export interface Reckoning {
  /** Fills in a new run's `change`, `zone` and `to`. */
  follow(run: Run): void;
  mayExtend(run: Run, next: readonly Step[]): boolean;
  /** An earlier run, not yet extended, that comes to the same thing. */
  twinOf?(run: Run): Run | undefined;
}

/** A step that is certain uses up no chance and adds no leaf. It still moves a campaign on, and its node takes room. */
const CERTAIN_GAIN = 0.1;
const FORK_COST = 0.25;
const BAR_FALLS_BY = 1.6;
/** Steps that add no leaf still take time to settle. */
const STEPS_PER_LEAF = 5;

/** Grows a tree of runs from a place, extending first those that gain most for the room they take. */
export function growTree(places: Places, root: Place, capacity: number, reckoning: Reckoning): Tree {
  const runs: Run[] = [];
  const forks: Run[] = [];
  let stepCount = 0;
  const extend = (parent: Run | undefined, from: Place): void => {
    for (const step of places.levelAt(from).steps) {
      const move = places.moveBy(from, step);
      const run: Run = {
        probability: (parent?.probability ?? 1) * step.probability,
        parent,
        approaches: undefined,
        from,
        step,
        change: 0,
        banked: bankedTogether(parent?.banked ?? NONE_BANKED, move.banked),
        spot: move.to,
        zone: undefined,
        to: undefined,
        worth: 0,
        isFork: false,
        node: 0,
      };
      reckoning.follow(run);
      stepCount++;
      const twin = reckoning.twinOf?.(run);
      if (twin) join(twin, run);
      else runs.push(run);
      appraise(twin ?? run);
    }
  };
  const appraise = (run: Run): void => {
    // Checked first, so that unlikely runs never have the rulebook asked about what follows them.
    if (!run.to || run.probability * capacity <= 1) return;
    const next = places.levelAt(run.to);
    if (reckoning.mayExtend(run, next.steps)) run.worth = run.probability * gainOf(next);
  };

  extend(undefined, root);
  for (let bar = 1; bar * capacity * capacity > 1; bar /= BAR_FALLS_BY) {
    for (const run of runs) {
      if (run.worth < bar) continue;
      const leaves = runs.length - forks.length - 1 + places.levelAt(run.to as Place).steps.length;
      run.worth = 0;
      if (leaves > capacity || stepCount >= STEPS_PER_LEAF * capacity) continue;
      forks.push(run);
      run.isFork = true;
      extend(run, run.to as Place);
    }
  }
  return { leaves: runs.filter((run) => !run.isFork), forks };
}

function join(twin: Run, run: Run): void {
  twin.approaches ??= [{ probability: twin.probability, parent: twin.parent, step: twin.step }];
  twin.approaches.push(run);
  twin.probability += run.probability;
}

/** A draw holds only so many bits, so the fewest draws come from using up most chance for each leaf. */
function gainOf({ steps, bits }: Level): number {
  return (bits + CERTAIN_GAIN) / (steps.length - 1 + FORK_COST);
}
