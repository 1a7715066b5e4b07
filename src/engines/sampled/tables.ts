import type { Allowance } from "../allowance.ts";
import { aliasTable } from "./alias.ts";
import { Flag } from "./gauges.ts";
import {
  Bits,
  changes,
  changesBefore,
  earlierNodes,
  hits,
  lastPlaces,
  lastSteps,
  NODE_SIZE,
  nextPositions,
  nextTables,
  parents,
  remainders,
  splits,
} from "./memory.ts";
import type { Place, Places } from "./places.ts";
import { forgetSignposts } from "./signposts.ts";
import type { Step } from "./steps.ts";
import { growTree, type Run } from "./tree.ts";

const FEWEST_COLUMNS = 16;

/**
 * Every place's alias table of runs, each built when a campaign first gets there.
 * They are written over whatever tables this thread had before.
 */
export class Tables {
  /** Node 0 is the parent of every one-step run. */
  private nodeCount = 1;

  constructor(
    private readonly places: Places,
    private readonly steps: readonly Step[],
    private readonly healed: number,
    private readonly size: Allowance,
  ) {
    forgetSignposts();
  }

  tableOf(place: Place): number {
    if (place.table === 0) place.table = this.build(place);
    return place.table;
  }

  /** Looks up, or builds, the table that follows a run. */
  link(node: number): void {
    const from = this.places.all[lastPlaces[node / NODE_SIZE]];
    const table = this.tableOf(this.places.after(from, this.steps[lastSteps[node]]));
    nextTables[node] = table;
    changes[node] &= ~Flag.unlinked;
  }

  /** Adds each run's hits to all its steps, and starts afresh. Tells `onDrawn` how often each table was drawn from. */
  settle(onDrawn?: (place: Place, draws: number) => void): void {
    // A parent always comes after its children, so one sweep carries hits to the root.
    for (let index = 1; index < this.nodeCount; index++) {
      const node = index * NODE_SIZE;
      const count = hits[node];
      if (count === 0) continue;
      hits[node] = 0;
      this.steps[lastSteps[node]].taken += count;
      if (parents[index] > 0) hits[parents[index]] += count;
      else onDrawn?.(this.places.all[lastPlaces[index]], count);
    }
  }

  private build(place: Place): number {
    const capacity = columnsFor(Math.max(place.capacity, FEWEST_COLUMNS, this.places.stepsFrom(place).length));
    const { leaves, forks } = growTree(this.places, place, capacity, this.healed);
    const columns = columnsFor(leaves.length);
    const first = this.reserve(columns + forks.length);
    for (const [index, fork] of forks.entries()) write(fork, first + columns + forks.length - 1 - index);
    for (const [column, leaf] of leaves.entries()) write(leaf, first + column);

    const { stay, alias } = aliasTable(leaves, columns);
    for (let column = 0; column < columns; column++) {
      const scaled = stay[column] * Bits.splitRange;
      const split = Math.min(Math.floor(scaled), Bits.splitRange - 1);
      splits[(first + column) * NODE_SIZE] = ((alias[column] - column) << Bits.split) | split;
      remainders[first + column] = scaled - split;
    }
    return (first << Bits.shift) | (Math.clz32(columns) + 1);
  }

  private reserve(count: number): number {
    this.size.spend(count);
    const first = this.nodeCount;
    this.nodeCount += count;
    for (let index = first; index < this.nodeCount; index++) hits[index * NODE_SIZE] = 0;
    return first;
  }
}

function write(run: Run, index: number): void {
  const node = index * NODE_SIZE;
  const parent = run.parent?.node ?? 0;
  const table = run.to?.table ?? 0;
  run.node = node;
  changes[node] = run.to && table === 0 ? run.change | Flag.unlinked : run.change;
  nextTables[node] = table;
  parents[index] = parent;
  lastSteps[node] = run.step.id;
  lastPlaces[index] = run.from.id;
  nextPositions[node] = run.from.nextPosition;
  changesBefore[node] = run.parent?.change ?? 0;
  earlierNodes[node] = changesBefore[parent] === changesBefore[node] ? earlierNodes[parent] : parent;
}

/** The smallest power of two, from 2, that holds this many. */
function columnsFor(runs: number): number {
  return 1 << (32 - Math.clz32(Math.max(2, runs) - 1));
}
