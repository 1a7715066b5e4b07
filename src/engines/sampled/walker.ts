import { pick } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import type { Cause } from "../../rules/vocabulary.ts";
import { tallyEnding } from "../replay/tally.ts";
import { advance, Flag, firstOverflow, Gauge, partOf, reading } from "./gauges.ts";
import { cutRuns, drawRuns } from "./kernel.ts";
import {
  changes,
  changesBefore,
  hits,
  LANES,
  laneGauges,
  laneGaugesBefore,
  laneNodes,
  laneTables,
  laneZones,
  lastPlaces,
  lastSteps,
  stoppedLanes,
} from "./memory.ts";
import type { Places } from "./places.ts";
import type { Regime } from "./regimes.ts";
import type { Step, Steps } from "./steps.ts";
import type { Tables } from "./tables.ts";
import { Exit, type Passage, type Zone, type Zones } from "./zones.ts";

/** The lane that new campaigns are copied from. */
const FRESH_LANE = LANES;

/** Plays campaigns through the tables, and takes each step at which one stops by the rulebook's word. */
export class Walker {
  private laneCount = 0;
  private unstarted = 0;
  private readonly ending: State;
  private readonly entrance: Passage;

  constructor(
    private readonly setup: Setup,
    private readonly zones: Zones,
    private readonly steps: Steps,
    private readonly places: Places,
    readonly tables: Tables,
  ) {
    this.ending = startingState(setup);
    this.entrance = zones.entrance();
  }

  /** Tallies how each campaign ends. All else is left in the tables' hits. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    const { to, add, regime } = this.entrance;
    const start = this.places.placeAt(regime as Regime, this.steps.stanceOf(startingState(this.setup)), 0);
    laneTables[FRESH_LANE] = this.tables.tableOf(start);
    laneGauges[FRESH_LANE] = add;
    laneZones[FRESH_LANE] = to.id;
    this.laneCount = Math.min(LANES, campaigns);
    this.unstarted = campaigns - this.laneCount;
    for (let lane = 0; lane < this.laneCount; lane++) copyLane(FRESH_LANE, lane);
    while (this.laneCount > 0) this.moveLanes(random, tallies);
  }

  private moveLanes(random: Random, tallies: Tallies): void {
    const stopped = drawRuns(random, this.laneCount);
    cutRuns(stopped);
    // Backward, so that a lane moved down to fill a gap has already been attended to.
    for (let stop = stopped - 1; stop >= 0; stop--) {
      const lane = stoppedLanes[stop];
      if (!this.attend(lane, random, tallies)) copyLane(this.unstarted-- > 0 ? FRESH_LANE : --this.laneCount, lane);
    }
  }

  /** Whether the campaign goes on. */
  private attend(lane: number, random: Random, tallies: Tallies): boolean {
    const node = laneNodes[lane];
    const zone = this.zones.all[laneZones[lane]];
    const gauges = advance(laneGaugesBefore[lane], changes[node]);
    const reasons = gauges & Flag.needsRulebook;
    hits[node] = (hits[node] + 1) | 0;
    // The commonest stop by far: the campaign is over, and nothing else has happened.
    if (reasons === Flag.sessionOverflows && zone.isLast === true) return this.end(zone, gauges, null, tallies);
    if (reasons !== 0) return this.takeLastStep(lane, node, zone, random, tallies);
    laneTables[lane] = this.tables.link(node);
    laneGauges[lane] &= ~Flag.unlinked;
    return true;
  }

  private takeLastStep(lane: number, node: number, from: Zone, random: Random, tallies: Tallies): boolean {
    const { zones } = this;
    const drawn = this.steps.all[lastSteps[node]];
    const step = drawn.rare === undefined ? drawn : drawRare(drawn.rare, random);
    let zone = from;
    let gauges = advance(laneGaugesBefore[lane], changesBefore[node]);
    if (step.heals === true) {
      const healing = zones.passage(zone, Exit.healing);
      gauges = through(healing, gauges);
      zone = healing.to;
    }
    for (let part = 0; part < step.parts; part++) {
      gauges = (gauges + (part === 0 ? step.change : partOf(step, part))) | 0;
      while ((gauges & Flag.overflows) !== 0) {
        const overflow = zones.passage(zone, firstOverflow(gauges));
        gauges = through(overflow, gauges);
        zone = overflow.to;
      }
    }

    const verdict = zones.passage(zone, Exit.lossCheck + step.loss);
    if (verdict.regime === undefined) return this.end(verdict.to, gauges, verdict.cause, tallies);
    const place = this.places.after(this.places.all[lastPlaces[node]], step, verdict.regime);
    laneTables[lane] = this.tables.tableOf(place);
    laneGauges[lane] = through(verdict, gauges);
    laneZones[lane] = verdict.to.id;
    return true;
  }

  private end({ bases }: Zone, gauges: number, cause: Cause | null, tallies: Tallies): false {
    const { ending } = this;
    ending.corruption = bases.corruption + reading(gauges, Gauge.corruption);
    ending.insanity = bases.insanity + reading(gauges, Gauge.insanity);
    ending.fate = bases.fate;
    tallyEnding(tallies, this.setup.build, ending, cause, bases.session + reading(gauges, Gauge.session));
    return false;
  }
}

function through({ keep, add }: Passage, gauges: number): number {
  return ((gauges & keep) + add) | 0;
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
