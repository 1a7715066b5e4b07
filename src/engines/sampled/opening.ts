import type { Random } from "../../dice/random.ts";
import { countEnding } from "./endings.ts";
import { type Hoard, openBank } from "./hoard.ts";
import { pickRuns } from "./kernel.ts";
import {
  Bits,
  changes,
  hits,
  LANES,
  laneGauges,
  laneNodes,
  laneTables,
  laneZones,
  nextTables,
  openingZones,
} from "./memory.ts";
import type { Place, Places } from "./places.ts";
import type { Regime } from "./regimes.ts";
import type { Spot } from "./spots.ts";
import type { Tables } from "./tables.ts";
import type { Run } from "./tree.ts";
import type { Zone, Zones } from "./zones.ts";

/** In `nextTables`: the campaign ends in its first run. */
const ENDED = -1;

/**
 * The table of a campaign's first run. Every campaign begins alike, so the rulebook plays each of these runs beforehand,
 * through any threshold, doom or ending, and none needs a stop. Their `change` is all that the gauges then show.
 */
export class Opening {
  readonly table: number;
  private readonly runs: Run[];
  private readonly hoard: Hoard;
  private unopened = 0;
  private waiting = 0;

  constructor(
    places: Places,
    private readonly tables: Tables,
    zones: Zones,
    spot: Spot,
    capacity: number,
  ) {
    this.hoard = places.spots.hoard;
    const entrance = zones.entrance();
    const { handle, runs } = tables.build(places.placeAt(entrance.zone.regime as Regime, spot), capacity, {
      follow(run) {
        const { parent, step } = run;
        const { zone, gauges } = zones.after(parent?.zone ?? entrance.zone, parent?.change ?? entrance.gauges, step);
        run.zone = zone;
        run.change = gauges;
        run.to = zone.regime && places.placeAt(zone.regime, run.spot);
      },
      mayExtend: ({ spot }, next) => !next.at(-1)?.rareOf && !this.hoard.hasPlenty(spot.state),
    });
    this.table = handle;
    this.runs = runs;
    for (const [column, { zone, to, change, node }] of runs.entries()) {
      openingZones[column] = (zone as Zone).id;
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
    const column = (node >> Bits.node) - (this.table >> Bits.shift);
    if (nextTables[node] === 0) nextTables[node] = this.tables.tableOf(this.runs[column].to as Place);
    laneGauges[lane] = changes[node];
    laneTables[lane] = nextTables[node];
    laneZones[lane] = openingZones[column];
    if (this.hoard.inUse) openBank(lane, node >> Bits.node);
    return true;
  }

  /** Draws first runs in the spare lanes, and keeps there those that go on. */
  private openMore(random: Random): void {
    const end = LANES + Math.min(LANES, this.unopened);
    laneTables.fill(this.table, LANES, end);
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

  /** Counts the campaigns that ended in their first run. */
  countEndings(): void {
    for (const { zone, to, change, node } of this.runs) if (!to) countEnding((zone as Zone).id, change, hits[node]);
  }
}
