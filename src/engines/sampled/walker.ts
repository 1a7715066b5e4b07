import type { Random } from "../../dice/random.ts";
import { cutRuns } from "./cut.ts";
import { countEnding } from "./endings.ts";
import { Flag, unlessSeenOut } from "./gauges.ts";
import { bankRun, callInDebts, copyBank, deposit, type Hoard } from "./hoard.ts";
import { drawRuns } from "./kernel.ts";
import {
  Bits,
  byLane,
  changes,
  hits,
  LANES,
  laneGauges,
  laneNodes,
  laneTables,
  laneZones,
  lastPlaces,
  lastSteps,
  nextSpots,
  RARE,
  stopGauges,
  stopLanes,
  stopNodes,
  zoneRegimes,
} from "./memory.ts";
import type { Opening } from "./opening.ts";
import { recallPassage, rememberPassage, UNKNOWN } from "./passages.ts";
import type { Places } from "./places.ts";
import type { Regime } from "./regimes.ts";
import type { Roll } from "./rolls.ts";
import { recallTable, rememberTable } from "./signposts.ts";
import type { Steps } from "./steps.ts";
import type { Tables } from "./tables.ts";
import type { Zones } from "./zones.ts";

/** In `laneTables`: the lane has no campaign. */
const IDLE = 0;

const survivorLanes = byLane();

/** Plays campaigns through the tables, and takes each step at which one stops by the rulebook's word. */
export class Walker {
  private laneCount = 0;
  private idle = 0;
  private readonly hoard: Hoard;

  constructor(
    private readonly zones: Zones,
    private readonly steps: Steps,
    private readonly places: Places,
    readonly tables: Tables,
    readonly opening: Opening,
  ) {
    this.hoard = places.spots.hoard;
  }

  /** Leaves how each campaign ends in the endings, and all else in the tables' hits. */
  play(random: Random, campaigns: number): void {
    this.opening.expect(campaigns);
    this.laneCount = LANES;
    for (let lane = 0; lane < LANES; lane++) this.refill(lane, random);
    for (this.dropIdleLanes(); this.laneCount > 0; this.dropIdleLanes()) this.moveLanes(random);
    this.opening.countEndings();
  }

  private moveLanes(random: Random): void {
    const stopped = drawRuns(random, this.laneCount, this.hoard.inUse);
    const unfinished = this.places.spots.dated ? this.endSurvivors(stopped, random) : stopped;
    cutRuns(unfinished);
    for (let stop = 0; stop < unfinished; stop++) this.attend(stop, random);
  }

  /** Ends the campaigns that stopped only because they were seen out, and returns how many stops are left. */
  private endSurvivors(stopped: number, random: Random): number {
    let left = 0;
    for (let stop = 0; stop < stopped; stop++) {
      const lane = stopLanes[stop];
      stopLanes[left] = lane;
      survivorLanes[stop - left] = lane;
      left = (left + ((0 - unlessSeenOut(laneGauges[lane])) >>> 31)) | 0;
    }
    for (let index = 0; index < stopped - left; index++) {
      const lane = survivorLanes[index];
      this.end(lane, laneZones[lane], random);
    }
    return left;
  }

  /** Counts a stopped lane's run, and takes it through that run's last step. */
  private attend(stop: number, random: Random): void {
    const lane = stopLanes[stop];
    const node = stopNodes[stop];
    hits[node] = (hits[node] + 1) | 0;
    let step = lastSteps[node];
    let spot = nextSpots[node];
    if (spot === RARE) {
      const drawn = this.steps.drawRare(this.steps.all[step].rareOf as Roll, random);
      const { to, banked } = this.places.moveBy(this.places.all[lastPlaces[node >> Bits.node]], drawn);
      deposit(lane, banked);
      step = drawn.id;
      spot = to.id;
    }
    let zone = recallPassage(lane, stopGauges[stop], step);
    if (zone === UNKNOWN) zone = this.askRulebook(lane, stopGauges[stop], step);
    if (zone & 1) {
      this.end(lane, zone, random);
      return;
    }
    if (this.hoard.inUse) spot = this.settleBank(lane, node, spot);
    laneZones[lane] = zone;
    laneTables[lane] = recallTable(zoneRegimes[zone], spot) || this.findTable(zone, spot);
    if (changes[node] & Flag.unlinked) this.tables.link(node);
  }

  /** Sets the lane's gauges after a step, and returns its zone. */
  private askRulebook(lane: number, before: number, step: number): number {
    const { zone, gauges } = this.zones.after(this.zones.withId(laneZones[lane]), before, this.steps.all[step]);
    laneGauges[lane] = gauges;
    rememberPassage(lane, before, step, zone.id);
    return zone.id;
  }

  /** Banks the run as it was cut and not as it was drawn. Returns the spot once any overdraft is paid. */
  private settleBank(lane: number, node: number, spot: number): number {
    bankRun(lane, laneNodes[lane] >> Bits.node, -1);
    if (bankRun(lane, node >> Bits.node, 1) >= 0) return spot;
    const { spots } = this.places;
    return spots.afterPaying(callInDebts(lane), spots.all[spot]).id;
  }

  private findTable(zone: number, spot: number): number {
    const regime = this.zones.withId(zone).regime as Regime;
    const table = this.tables.tableOf(this.places.placeAt(regime, this.places.spots.all[spot]));
    rememberTable(regime.id, spot, table);
    return table;
  }

  private end(lane: number, zone: number, random: Random): void {
    countEnding(zone, laneGauges[lane], 1);
    this.refill(lane, random);
  }

  private refill(lane: number, random: Random): void {
    if (this.opening.fillLane(lane, random)) return;
    laneTables[lane] = IDLE;
    this.idle++;
  }

  private dropIdleLanes(): void {
    for (let lane = this.laneCount - 1; this.idle > 0; lane--) {
      if (laneTables[lane] !== IDLE) continue;
      const last = --this.laneCount;
      laneGauges[lane] = laneGauges[last];
      laneTables[lane] = laneTables[last];
      laneZones[lane] = laneZones[last];
      if (this.hoard.inUse) copyBank(last, lane);
      this.idle--;
    }
  }
}
