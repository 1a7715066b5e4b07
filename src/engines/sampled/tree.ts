import { type Banked, bankedTogether, NONE_BANKED } from "./hoard.ts";
import type { Level } from "./levels.ts";
import type { Place, Places } from "./places.ts";
import type { Spot } from "./spots.ts";
import type { Step } from "./steps.ts";
import type { Zone } from "./zones.ts";

/** A run of successive steps from a table's place. */
export interface Run {
  probability: number;
  /** The run without its last step. */
  parent: Run | undefined;
  from: Place;
  step: Step;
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
}

/** A step that is certain uses up no chance and adds no leaf. It still moves a campaign on, and its node takes room. */
const CERTAIN_GAIN = 0.1;
const FORK_COST = 0.25;
const BAR_FALLS_BY = 1.6;

/** Grows a tree of runs from a place, extending first those that gain most for the room they take. */
export function growTree(places: Places, root: Place, capacity: number, reckoning: Reckoning): Tree {
  const runs: Run[] = [];
  const forks: Run[] = [];
  const extend = (parent: Run | undefined, from: Place): void => {
    for (const step of places.levelAt(from).steps) {
      const move = places.moveBy(from, step);
      const run: Run = {
        probability: (parent?.probability ?? 1) * step.probability,
        parent,
        from,
        step,
        change: 0,
        banked: bankedTogether(parent?.banked ?? NONE_BANKED, move.banked),
        spot: move.to,
        zone: undefined,
        to: undefined,
        worth: 0,
        node: 0,
      };
      reckoning.follow(run);
      // Checked first, so that unlikely runs never have the rulebook asked about what follows them.
      if (run.to && run.probability * capacity > 1) {
        const next = places.levelAt(run.to);
        if (reckoning.mayExtend(run, next.steps)) run.worth = run.probability * gainOf(next);
      }
      runs.push(run);
    }
  };

  extend(undefined, root);
  for (let bar = 1; bar * capacity * capacity > 1; bar /= BAR_FALLS_BY) {
    for (const run of runs) {
      if (run.worth < bar) continue;
      const leaves = runs.length - forks.length - 1 + places.levelAt(run.to as Place).steps.length;
      run.worth = 0;
      if (leaves > capacity || forks.length >= 2 * capacity) continue;
      forks.push(run);
      run.node = -1;
      extend(run, run.to as Place);
    }
  }
  return { leaves: runs.filter((run) => run.node === 0), forks };
}

/** A draw holds only so many bits, so the fewest draws come from using up most chance for each leaf. */
function gainOf({ steps, bits }: Level): number {
  return (bits + CERTAIN_GAIN) / (steps.length - 1 + FORK_COST);
}
