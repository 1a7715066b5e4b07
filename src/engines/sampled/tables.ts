import { cumulativeOf, multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Allowance } from "../allowance.ts";
import { aliasTable } from "./alias.ts";
import { Flag } from "./gauges.ts";
import { noteRunBanks } from "./hoard.ts";
import {
  Bits,
  changes,
  changesBefore,
  earlierNodes,
  hits,
  lastPlaces,
  lastSteps,
  NODE_SIZE,
  nextSpots,
  nextTables,
  parents,
  RARE,
  remainders,
  splits,
} from "./memory.ts";
import type { Place, Places } from "./places.ts";
import { byAddingUp } from "./reckoning.ts";
import { forgetSignposts } from "./signposts.ts";
import type { Step } from "./steps.ts";
import { type Approach, growTree, type Reckoning, type Run, type Tree } from "./tree.ts";

/** Its leaves are in the order of its columns. */
export interface Table extends Tree {
  handle: number;
}

/** The approaches that are joined in a run: the parent and the last step of each. */
interface Junction {
  nodes: number[];
  steps: number[];
  cumulative: number[];
}

const FEWEST_COLUMNS = 16;

/**
 * Every place's alias table of runs, each built when a campaign first gets there.
 * They are written over whatever tables this thread had before.
 */
export class Tables {
  /** Node 0 is the parent of every one-step run. */
  private nodeCount = 1;
  private readonly junctions: Junction[] = [];

  constructor(
    private readonly places: Places,
    private readonly steps: readonly Step[],
    private readonly healed: number,
    private readonly size: Allowance,
  ) {
    forgetSignposts();
  }

  tableOf(place: Place): number {
    place.table ||= this.build(place, place.capacity, byAddingUp(this.places, place, this.healed)).handle;
    return place.table;
  }

  /** Looks up, or builds, the table that follows a run. */
  link(node: number): void {
    const { places } = this;
    const { regime } = places.all[lastPlaces[node / NODE_SIZE]];
    nextTables[node] = this.tableOf(places.placeAt(regime, places.spots.all[nextSpots[node]]));
    changes[node] &= ~Flag.unlinked;
  }

  /**
   * Adds each run's hits to all its steps, and starts afresh. Tells `onDrawn` how often each table was drawn from.
   * Only the opening has junctions, so the draws here do not depend on the order in which tables were built.
   */
  settle(random: Random, onDrawn?: (place: Place, draws: number) => void): void {
    // Forks are written in reverse, after the leaves, so one sweep carries hits to the root.
    for (let index = 1; index < this.nodeCount; index++) {
      const node = index * NODE_SIZE;
      const count = hits[node];
      if (count === 0) continue;
      hits[node] = 0;
      const parent = parents[index];
      if (parent < 0) this.share(this.junctions[~parent], count, random);
      else this.retrace(parent, lastSteps[node], count);
      if (parent === 0) onDrawn?.(this.places.all[lastPlaces[index]], count);
    }
  }

  build(place: Place, capacity: number, reckoning: Reckoning): Table {
    const mostRuns = columnsFor(Math.max(capacity, FEWEST_COLUMNS, this.places.levelAt(place).steps.length));
    const { leaves, forks } = growTree(this.places, place, mostRuns, reckoning);
    const columns = columnsFor(leaves.length);
    const first = this.reserve(columns + forks.length);
    for (const [index, fork] of forks.entries()) write(fork, first + columns + forks.length - 1 - index);
    for (const [column, leaf] of leaves.entries()) write(leaf, first + column);
    for (const { approaches, node } of [...forks, ...leaves]) {
      if (approaches) parents[node / NODE_SIZE] = -this.junctions.push(junctionOf(approaches));
    }

    const { stay, alias } = aliasTable(leaves, columns);
    for (let column = 0; column < columns; column++) {
      const scaled = stay[column] * Bits.splitRange;
      const split = Math.min(Math.floor(scaled), Bits.splitRange - 1);
      splits[(first + column) * NODE_SIZE] = ((alias[column] - column) << Bits.split) | split;
      remainders[first + column] = scaled - split;
    }
    return { handle: (first << Bits.shift) | (Math.clz32(columns) + 1), leaves, forks };
  }

  private share({ nodes, steps, cumulative }: Junction, count: number, random: Random): void {
    multinomial(random, count, cumulative, (way, times) => this.retrace(nodes[way], steps[way], times));
  }

  private retrace(parent: number, step: number, count: number): void {
    this.steps[step].taken += count;
    if (parent > 0) hits[parent] += count;
  }

  private reserve(count: number): number {
    this.size.spend(count);
    const first = this.nodeCount;
    this.nodeCount += count;
    for (let index = first; index < this.nodeCount; index++) hits[index * NODE_SIZE] = 0;
    return first;
  }
}

function junctionOf(approaches: readonly Approach[]): Junction {
  return {
    nodes: approaches.map(({ parent }) => parent?.node ?? 0),
    steps: approaches.map(({ step }) => step.id),
    cumulative: cumulativeOf(approaches),
  };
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
  nextSpots[node] = run.step.rareOf ? RARE : run.spot.id;
  changesBefore[node] = run.parent?.change ?? 0;
  earlierNodes[node] = changesBefore[parent] === changesBefore[node] ? earlierNodes[parent] : parent;
  noteRunBanks(index, run.banked);
}

/** The smallest power of two, from 2, that holds this many. */
function columnsFor(runs: number): number {
  return 1 << (32 - Math.clz32(Math.max(2, runs) - 1));
}
