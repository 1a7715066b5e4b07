import type { Random } from "../../dice/random.ts";
import { countEnding } from "./endings.ts";
import { type Hoard, openBank } from "./hoard.ts";
import { pickRuns } from "./kernel.ts";
import { Bits, changes, hits, LANES, laneGauges, laneNodes, laneTables, laneZones, nextTables } from "./memory.ts";
import type { Place } from "./places.ts";
import type { Table, Tables } from "./tables.ts";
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
  private unopened = 0;
  private waiting = 0;

  constructor(
    readonly table: Table,
    private readonly tables: Tables,
    private readonly hoard: Hoard,
  ) {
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

  /** Counts the campaigns that ended in their first run. */
  countEndings(): void {
    const first = this.table.handle >> Bits.shift;
    for (let column = 0; column < this.table.leaves.length; column++) {
      const node = (first + column) << Bits.node;
      if (nextTables[node] === ENDED) countEnding(zones[column], changes[node], hits[node]);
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
