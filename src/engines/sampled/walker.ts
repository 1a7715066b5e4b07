import { pick } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import type { Setup } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import { cutRuns } from "./cut.ts";
import { countEnding, settleEndings } from "./endings.ts";
import { Flag } from "./gauges.ts";
import { drawRuns } from "./kernel.ts";
import {
  byLane,
  changes,
  hits,
  LANES,
  laneGauges,
  laneTables,
  laneZones,
  nextPositions,
  stepStances,
  stopGauges,
  stopLanes,
  stopNodes,
  stopSteps,
  stopZones,
  zoneRegimes,
} from "./memory.ts";
import { recallPassage, recallPassages, rememberPassage, UNKNOWN } from "./passages.ts";
import type { Places } from "./places.ts";
import type { Regime } from "./regimes.ts";
import { recallTable, rememberTable } from "./signposts.ts";
import type { Step, Steps } from "./steps.ts";
import type { Tables } from "./tables.ts";
import type { Zones } from "./zones.ts";

/** The lane that new campaigns are copied from. */
const FRESH_LANE = LANES;

/** The stops whose campaigns go on, and those whose campaigns have ended. */
const [onwardStops, endedStops] = [byLane(), byLane()];

/** Plays campaigns through the tables, and takes each step at which one stops by the rulebook's word. */
export class Walker {
  private laneCount = 0;
  private unstarted = 0;

  constructor(
    private readonly setup: Setup,
    private readonly zones: Zones,
    private readonly steps: Steps,
    private readonly places: Places,
    readonly tables: Tables,
  ) {}

  /** Tallies how each campaign ends. All else is left in the tables' hits. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    const { zone, gauges } = this.zones.entrance();
    const start = this.places.placeAt(zone.regime as Regime, this.steps.stanceOf(startingState(this.setup)), 0);
    laneTables[FRESH_LANE] = this.tables.tableOf(start);
    laneGauges[FRESH_LANE] = gauges;
    laneZones[FRESH_LANE] = zone.id;
    this.laneCount = Math.min(LANES, campaigns);
    this.unstarted = campaigns - this.laneCount;
    for (let lane = 0; lane < this.laneCount; lane++) copyLane(FRESH_LANE, lane);
    while (this.laneCount > 0) this.moveLanes(random);
    for (const zone of this.zones.all) if (!zone.regime) settleEndings(zone, this.setup.build, tallies);
  }

  // Each kind of stop has a loop of its own, since the processor cannot guess which kind comes next.
  private moveLanes(random: Random): void {
    const stopped = drawRuns(random, this.laneCount);
    cutRuns(stopped);
    recallPassages(stopped);
    const ended = this.sortStops(stopped, random);
    this.sendOn(stopped - ended);
    this.end(ended);
  }

  /** Counts each stop's run, and lists it as onward or ended. Returns how many ended. */
  private sortStops(stopped: number, random: Random): number {
    let ended = 0;
    for (let stop = 0; stop < stopped; stop++) {
      if (stopZones[stop] === UNKNOWN) this.takeLastStep(stop, random);
      const ends = stopZones[stop] & 1;
      const node = stopNodes[stop];
      hits[node] = (hits[node] + 1) | 0;
      endedStops[ended] = stop;
      onwardStops[stop - ended] = stop;
      ended = (ended + ends) | 0;
    }
    return ended;
  }

  private takeLastStep(stop: number, random: Random): void {
    const { rare } = this.steps.all[stopSteps[stop]];
    if (rare !== undefined) recallPassage(stop, drawRare(rare, random).id);
    if (stopZones[stop] !== UNKNOWN) return;
    const lane = stopLanes[stop];
    const from = this.zones.withId(laneZones[lane]);
    const { zone, gauges } = this.zones.after(from, stopGauges[stop], this.steps.all[stopSteps[stop]]);
    stopZones[stop] = zone.id;
    laneGauges[lane] = gauges;
    rememberPassage(stop);
  }

  private sendOn(onward: number): void {
    for (let index = 0; index < onward; index++) {
      const stop = onwardStops[index];
      const lane = stopLanes[stop];
      const node = stopNodes[stop];
      const zone = stopZones[stop];
      laneZones[lane] = zone;
      laneTables[lane] =
        recallTable(zoneRegimes[zone], stepStances[stopSteps[stop]], nextPositions[node]) || this.findTable(stop);
      if ((changes[node] & Flag.unlinked) !== 0) this.tables.link(node);
    }
  }

  private findTable(stop: number): number {
    const regime = this.zones.withId(stopZones[stop]).regime as Regime;
    const stance = this.steps.all[stopSteps[stop]].to;
    const position = nextPositions[stopNodes[stop]];
    const table = this.tables.tableOf(this.places.placeAt(regime, stance, position));
    rememberTable(regime.id, stance.id, position, table);
    return table;
  }

  private end(ended: number): void {
    // Backward, so that a lane moved down to fill a gap has already been attended to.
    for (let index = ended - 1; index >= 0; index--) {
      const stop = endedStops[index];
      const lane = stopLanes[stop];
      countEnding(stopZones[stop], laneGauges[lane]);
      copyLane(this.unstarted-- > 0 ? FRESH_LANE : --this.laneCount, lane);
    }
  }
}

function copyLane(from: number, to: number): void {
  laneGauges[to] = laneGauges[from];
  laneTables[to] = laneTables[from];
  laneZones[to] = laneZones[from];
}

function drawRare({ steps, cumulative }: NonNullable<Step["rare"]>, random: Random): Step {
  const drawn = steps[pick(random, cumulative)];
  drawn.taken++;
  return drawn;
}
