import type { Allowance } from "../allowance.ts";
import { aliasTable } from "./alias.ts";
import { Flag } from "./gauges.ts";
import { Bits, Draw, Trail } from "./layout.ts";
import type { Place, Places } from "./places.ts";
import type { Step } from "./steps.ts";
import { growTree, type Horizon, type Run } from "./tree.ts";

const FEWEST_COLUMNS = 16;

/** Every place's alias table of runs, each built when a campaign first gets there. A run is a node in flat arrays. */
export class Tables {
  draws = new Int32Array(0);
  trails = new Int32Array(0);
  /** By node: the node of the run without its last step. */
  parents = new Int32Array(0);
  /** By node: what is left of the chance of keeping its column, below the last bit of its split. */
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
    const { draws, trails, parents } = this;
    // A parent always comes after its children, so one sweep carries hits to the root.
    for (let node = 1; node < this.nodes; node++) {
      const at = node * Draw.size;
      const hits = draws[at + Draw.hits];
      if (hits === 0) continue;
      draws[at + Draw.hits] = 0;
      steps[trails[at + Trail.step]].taken += hits;
      if (parents[node] > 0) draws[parents[node] * Draw.size + Draw.hits] += hits;
      else onDrawn?.(this.places.all[trails[at + Trail.from]], hits);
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
      const scaled = stay[column] * Bits.splitRange;
      const split = Math.min(Math.floor(scaled), Bits.splitRange - 1);
      this.draws[(first + column) * Draw.size + Draw.split] = (split << Bits.column) | (alias[column] ^ column);
      this.remainders[first + column] = scaled - split;
    }
    return (first << Bits.shift) | (Math.clz32(columns) + 1);
  }

  private write(run: Run, node: number): void {
    run.node = node;
    const at = node * Draw.size;
    const table = run.to?.table ?? 0;
    this.draws[at + Draw.change] = run.to && table === 0 ? run.change | Flag.unlinked : run.change;
    this.draws[at + Draw.nextTable] = table;
    this.parents[node] = run.parent?.node ?? 0;
    this.trails[at + Trail.step] = run.step.id;
    this.trails[at + Trail.from] = run.from.id;
    this.trails[at + Trail.changeBefore] = run.parent?.change ?? 0;
    const parent = this.parents[node] * Draw.size;
    const parentIsQuiet = this.trails[parent + Trail.changeBefore] === this.trails[at + Trail.changeBefore];
    this.trails[at + Trail.earlier] = parentIsQuiet ? this.trails[parent + Trail.earlier] : parent;
  }

  /** Looks up, or builds, the table that follows a run, and returns it. */
  link(at: number, steps: readonly Step[]): number {
    const table = this.tableOf(
      this.places.after(this.places.all[this.trails[at + Trail.from]], steps[this.trails[at + Trail.step]]),
    );
    this.draws[at + Draw.nextTable] = table;
    this.draws[at + Draw.change] &= ~Flag.unlinked;
    return table;
  }

  private reserve(count: number): number {
    this.size.spend(count);
    const first = this.nodes;
    this.nodes += count;
    if (this.nodes > this.remainders.length) {
      const room = Math.max(4096, Math.ceil(this.nodes * 1.5));
      this.draws = copied(this.draws, new Int32Array(room * Draw.size));
      this.trails = copied(this.trails, new Int32Array(room * Draw.size));
      this.parents = copied(this.parents, new Int32Array(room));
      this.remainders = copied(this.remainders, new Float64Array(room));
    }
    return first;
  }
}

function copied<Array extends Int32Array | Float64Array>(from: Array, into: Array): Array {
  into.set(from);
  return into;
}

/** The smallest power of two, from 2, that holds this many. */
function columnsFor(runs: number): number {
  return 1 << (32 - Math.clz32(Math.max(2, runs) - 1));
}
