import { remember } from "../../common/collections.ts";
import { cumulativeOf, multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import { countEnding } from "./endings.ts";
import { type Hoard, openBank } from "./hoard.ts";
import { pickRuns } from "./kernel.ts";
import { Bits, changes, hits, LANES, laneGauges, laneNodes, laneTables, laneZones, nextTables } from "./memory.ts";
import type { Place } from "./places.ts";
import type { Table, Tables } from "./tables.ts";
import type { Approach, Run } from "./tree.ts";
import type { Zone } from "./zones.ts";

/** In `nextTables`: the campaign ends in its first run. */
const ENDED = -1;

/** By column: the zone that its run leads to. */
const zones = new Int32Array(Bits.mostColumns);

/**
 * Draws each campaign's first run. Every campaign begins alike, so the rulebook has played each of these runs
 * beforehand, through any threshold, doom or ending, and none needs a stop.
 */
export class Opening {
  /** Each before the runs that lead to it. */
  private readonly lastFirst: Run[];
  private readonly cumulatives = new Map<Approach[], number[]>();
  private unopened = 0;
  private waiting = 0;

  constructor(
    readonly table: Table,
    private readonly tables: Tables,
    private readonly hoard: Hoard,
  ) {
    this.lastFirst = [...table.leaves, ...table.forks.toReversed()];
    for (const [column, { zone, to, change, node }] of table.leaves.entries()) {
      zones[column] = (zone as Zone).id;
      changes[node] = change;
      if (!to) nextTables[node] = ENDED;
    }
  }

  /** Queues this many campaigns to begin. */
  expect(campaigns: number): void {
    this.unopened = campaigns;
  }

  /** Puts in a lane the next campaign that outlasts its first run. False if there are no more. */
  fillLane(lane: number, random: Random): boolean {
    while (this.waiting === 0) {
      if (this.unopened === 0) return false;
      this.openMore(random);
    }
    const node = laneNodes[LANES + --this.waiting];
    const column = (node >> Bits.node) - (this.table.handle >> Bits.shift);
    if (nextTables[node] === 0) nextTables[node] = this.tables.tableOf(this.table.leaves[column].to as Place);
    laneGauges[lane] = changes[node];
    laneTables[lane] = nextTables[node];
    laneZones[lane] = zones[column];
    if (this.hoard.inUse) openBank(lane, node >> Bits.node);
    return true;
  }

  /** Counts the campaigns that ended in their first run, adds each run's hits to its steps, and starts afresh. */
  settle(random: Random): void {
    for (const run of this.lastFirst) {
      const { node, approaches } = run;
      const count = hits[node];
      if (count === 0) continue;
      hits[node] = 0;
      if (!run.to) countEnding((run.zone as Zone).id, run.change, count);
      if (approaches) {
        const cumulative = remember(this.cumulatives, approaches, () => cumulativeOf(approaches));
        multinomial(random, count, cumulative, (index, times) => retrace(approaches[index], times));
      } else retrace(run, count);
    }
  }

  /** Draws first runs in the spare lanes, and keeps there those that go on. */
  private openMore(random: Random): void {
    const end = LANES + Math.min(LANES, this.unopened);
    laneTables.fill(this.table.handle, LANES, end);
    pickRuns(random, LANES, end);
    let kept = LANES;
    for (let lane = LANES; lane < end; lane++) {
      const node = laneNodes[lane];
      hits[node] = (hits[node] + 1) | 0;
      laneNodes[kept] = node;
      kept = (kept + (~nextTables[node] >>> 31)) | 0;
    }
    this.unopened -= end - LANES;
    this.waiting = kept - LANES;
  }
}

function retrace({ parent, step }: Approach, times: number): void {
  step.taken += times;
  if (parent) hits[parent.node] += times;
}
