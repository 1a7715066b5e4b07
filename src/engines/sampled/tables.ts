import type { Allowance } from "../allowance.ts";
import { aliasTable } from "./alias.ts";
import { UNLINKED } from "./gauges.ts";
import type { Place, Places } from "./places.ts";
import type { Step } from "./steps.ts";
import { growTree, type Horizon, type Run } from "./tree.ts";

// Each run is a node: four words in `draws`, which the kernel reads, and four at the same index in `trails`.
export const NODE = 4;
/** The chance of keeping this column, above the bits to flip for its alias. */
export const SPLIT = 0;
export const CHANGE = 1;
export const NEXT_TABLE = 2;
export const HITS = 3;

export const PARENT = 0;
export const STEP = 1;
export const FROM = 2;
/** The parent's change. */
export const CHANGE_BEFORE = 3;

/** A draw's top bits pick a column and its low bits decide between the column and its alias. */
export const COLUMN_BITS = 12;
export const SPLIT_RANGE = 1 << (32 - COLUMN_BITS);
export const MOST_COLUMNS = 1 << COLUMN_BITS;
/** A table's handle is its first node, above the shift that turns a draw into one of its columns. */
export const SHIFT_BITS = 5;

const FEWEST_COLUMNS = 16;

/** Every place's alias table of runs, in flat arrays, each built when a campaign first gets there. */
export class Tables {
  draws = new Int32Array(0);
  trails = new Int32Array(0);
  /** By node: what is left of the chance of keeping its column, below the last bit of SPLIT. */
  remainders = new Float64Array(0);
  /** Node 0 is the parent of every one-step run. */
  private nodes = 1;

  constructor(
    private readonly places: Places,
    private readonly horizon: Horizon,
    private readonly size: Allowance,
  ) {}

  tableOf(place: Place): number {
    place.table ||= this.build(place);
    return place.table;
  }

  /** Adds each run's hits to all its steps, and starts afresh. Tells `onDrawn` how often each table was drawn from. */
  settle(steps: readonly Step[], onDrawn?: (place: Place, draws: number) => void): void {
    const { draws, trails } = this;
    // A parent always comes after its children, so one sweep carries hits to the root.
    for (let at = NODE; at < this.nodes * NODE; at += NODE) {
      const hits = draws[at + HITS];
      if (hits === 0) continue;
      draws[at + HITS] = 0;
      steps[trails[at + STEP]].taken += hits;
      const parent = trails[at + PARENT];
      if (parent > 0) draws[parent + HITS] += hits;
      else onDrawn?.(this.places.all[trails[at + FROM]], hits);
    }
  }

  private build(place: Place): number {
    const capacity = columnsFor(Math.max(place.capacity, FEWEST_COLUMNS, this.places.stepsFrom(place).length));
    const { leaves, forks } = growTree(this.places, place, capacity, this.horizon);
    const columns = columnsFor(leaves.length);
    const first = this.reserve(columns + forks.length);
    for (const [index, fork] of forks.entries()) this.write(fork, first + columns + forks.length - 1 - index);
    for (const [column, leaf] of leaves.entries()) this.write(leaf, first + column);

    const { stay, alias } = aliasTable(leaves, columns);
    for (let column = 0; column < columns; column++) {
      const scaled = stay[column] * SPLIT_RANGE;
      const split = Math.min(Math.floor(scaled), SPLIT_RANGE - 1);
      this.draws[(first + column) * NODE + SPLIT] = (split << COLUMN_BITS) | (alias[column] ^ column);
      this.remainders[first + column] = scaled - split;
    }
    return (first << SHIFT_BITS) | (Math.clz32(columns) + 1);
  }

  private write(run: Run, node: number): void {
    run.node = node;
    const at = node * NODE;
    const table = run.to?.table ?? 0;
    this.draws[at + CHANGE] = run.to && table === 0 ? run.change | UNLINKED : run.change;
    this.draws[at + NEXT_TABLE] = table;
    this.trails[at + PARENT] = (run.parent?.node ?? 0) * NODE;
    this.trails[at + STEP] = run.step.id;
    this.trails[at + FROM] = run.from.id;
    this.trails[at + CHANGE_BEFORE] = run.parent?.change ?? 0;
  }

  /** Looks up, or builds, the table that follows a run, and returns it. */
  link(at: number, steps: readonly Step[]): number {
    const table = this.tableOf(
      this.places.after(this.places.all[this.trails[at + FROM]], steps[this.trails[at + STEP]]),
    );
    this.draws[at + NEXT_TABLE] = table;
    this.draws[at + CHANGE] &= ~UNLINKED;
    return table;
  }

  private reserve(count: number): number {
    this.size.spend(count);
    const first = this.nodes;
    this.nodes += count;
    if (this.nodes > this.remainders.length) {
      const { draws, trails, remainders } = this;
      const room = Math.max(4096, Math.ceil(this.nodes * 1.5));
      this.draws = new Int32Array(room * NODE);
      this.trails = new Int32Array(room * NODE);
      this.remainders = new Float64Array(room);
      this.draws.set(draws);
      this.trails.set(trails);
      this.remainders.set(remainders);
    }
    return first;
  }
}

/** The smallest power of two, from 2, that holds this many. */
function columnsFor(runs: number): number {
  return 1 << (32 - Math.clz32(Math.max(2, runs) - 1));
}
