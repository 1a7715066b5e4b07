import { Flag, Gauge, reading, showing } from "./gauges.ts";
import type { Place, Places } from "./places.ts";
import type { Step } from "./steps.ts";

/** A run of successive steps from a table's place. */
export interface Run {
  probability: number;
  /** The run without its last step. */
  parent: Run | undefined;
  from: Place;
  step: Step;
  /** What the whole run adds to the gauges. */
  change: number;
  /** Where it leads; undefined if a campaign always stops in it. */
  to: Place | undefined;
  /** Its probability for each run that extending it would add; 0 if it cannot be extended. */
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

/** A step with one outcome adds no leaf, but its node still takes room. */
const FORK_COST = 0.25;
const BAR_FALLS_BY = 1.6;

/**
 * Grows a tree of runs from a place, extending first those that gain most for the room they take.
 * `healed` is the damage gauge of a psyker just healed.
 */
export function growTree(places: Places, root: Place, capacity: number, healed: number): Tree {
  const extend = (parent: Run | undefined, from: Place, into: Run[]): void => {
    for (const step of places.stepsFrom(from)) {
      const probability = (parent?.probability ?? 1) * step.probability;
      const change = withStep(parent?.change ?? 0, step, from.regime.wounded, healed);
      const stops = change & Flag.halts || places.outlasts(root, reading(change, Gauge.session));
      const to = stops ? undefined : places.after(from, step);
      const run = { probability, parent, from, step, change, to, worth: 0, node: 0 };
      // Checked first, so that unlikely runs never have the rulebook asked about what follows them.
      if (to && probability * capacity > 1) run.worth = worthOf(run, places.stepsFrom(to), healed);
      into.push(run);
    }
  };

  const runs: Run[] = [];
  const forks: Run[] = [];
  extend(undefined, root, runs);
  for (let bar = 1; bar * capacity * capacity > 1; bar /= BAR_FALLS_BY) {
    for (const run of runs) {
      if (run.worth < bar) continue;
      const leaves = runs.length - forks.length - 1 + places.stepsFrom(run.to as Place).length;
      run.worth = 0;
      if (leaves > capacity || forks.length >= 2 * capacity) continue;
      forks.push(run);
      run.node = -1;
      extend(run, run.to as Place, runs);
    }
  }
  return { leaves: runs.filter((run) => run.node === 0), forks };
}

function worthOf({ probability, change }: Run, next: readonly Step[], healed: number): number {
  const hurt = reading(change, Gauge.damage) > (change & Flag.heals ? healed : 0);
  // Healing would hide from the gauge the damage done before it.
  return hurt && next[0].heals ? 0 : probability / (next.length - 1 + FORK_COST);
}

function withStep(change: number, step: Step, wounded: boolean, healed: number): number {
  if (step.heals ? wounded : step.change & Flag.kinds) return change | Flag.halts;
  const total = (change + (step.change & ~Flag.heals)) | (step.heals ? Flag.heals | showing(healed, Gauge.damage) : 0);
  return total & Flag.needsRulebook ? change | Flag.halts : total;
}
