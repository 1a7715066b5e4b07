import { multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import { checkLoss } from "../../rules/loss.ts";
import { addPoints } from "../../rules/outcome.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import type { Bands } from "../bands.ts";
import { tallyEnding } from "../replay/tally.ts";
import {
  advance,
  CORRUPTION,
  DAMAGE,
  type Gauge,
  INSANITY,
  NEEDS_RULEBOOK,
  reading,
  SESSION,
  UNLINKED,
} from "./gauges.ts";
import { drawRuns, GAUGES, GAUGES_BEFORE, LANE, LANES, STOP, STOPPED_LANE, STOPPED_NODE, TABLE } from "./kernel.ts";
import type { Place, Places } from "./places.ts";
import type { Regimes } from "./regimes.ts";
import type { Step, Steps } from "./steps.ts";
import { CHANGE_BEFORE, FROM, HITS, PARENT, STEP, type Tables } from "./tables.ts";

// The rest of a lane's record: the value at which each gauge reads 0, and Fate.
const CORRUPTION_BASE = 2;
const INSANITY_BASE = 3;
const DAMAGE_BASE = 4;
const SESSION_BASE = 5;
const FATE = 6;

/** Where new campaigns are copied from. */
const FRESH_LANE = LANES * LANE;

const lanes = new Int32Array((LANES + 1) * LANE);
const stops = new Int32Array((LANES + 1) * STOP);

/** Plays campaigns through the tables, and hands the rulebook each step at which one stops. */
export class Walker {
  private readonly state: State;

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    private readonly steps: Steps,
    private readonly places: Places,
    readonly tables: Tables,
  ) {
    this.state = startingState(setup);
  }

  /** Tallies how each campaign ends. All else is left in the tables' hits. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    const start = startingState(this.setup);
    const place = this.places.placeAt(this.regimes.regimeOf(start, 1), this.steps.stanceOf(start), 0);
    this.setLane(FRESH_LANE, place, start, 1);
    let laneCount = Math.min(LANES, campaigns);
    let unstarted = campaigns - laneCount;
    for (let lane = 0; lane < laneCount; lane++) copyLane(FRESH_LANE, lane * LANE);

    while (laneCount > 0) {
      // Backward, so that a lane moved down to fill a gap has already been attended to.
      for (let stop = drawRuns(this.tables, random, lanes, laneCount, stops) - STOP; stop >= 0; stop -= STOP) {
        if (this.attend(stop, random, tallies)) continue;
        copyLane(unstarted-- > 0 ? FRESH_LANE : --laneCount * LANE, stops[stop + STOPPED_LANE]);
      }
    }
  }

  /** Whether the campaign goes on. */
  private attend(stop: number, random: Random, tallies: Tallies): boolean {
    const lane = stops[stop + STOPPED_LANE];
    let node = stops[stop + STOPPED_NODE];
    if (!(lanes[lane + GAUGES] & NEEDS_RULEBOOK)) {
      lanes[lane + TABLE] = this.tables.link(node, this.steps.all);
      lanes[lane + GAUGES] &= ~UNLINKED;
      return true;
    }

    // Cut the run at the first step that needs the rulebook. What was drawn beyond it never happened.
    const { draws, trails } = this.tables;
    const before = stops[stop + GAUGES_BEFORE];
    draws[node + HITS]--;
    while (advance(before, trails[node + CHANGE_BEFORE]) & NEEDS_RULEBOOK) node = trails[node + PARENT];
    draws[node + HITS]++;

    const gauges = advance(before, trails[node + CHANGE_BEFORE]);
    const place = this.places.all[trails[node + FROM]];
    const drawn = this.steps.all[trails[node + STEP]];
    const step = drawn.rare ? drawRare(drawn.rare, random) : drawn;
    const { state, setup } = this;
    state.corruption = lanes[lane + CORRUPTION_BASE] + reading(gauges, CORRUPTION);
    state.insanity = lanes[lane + INSANITY_BASE] + reading(gauges, INSANITY);
    state.damage = step.heals ? 0 : lanes[lane + DAMAGE_BASE] + reading(gauges, DAMAGE);
    state.fate = lanes[lane + FATE];
    const session = lanes[lane + SESSION_BASE] + reading(gauges, SESSION) + (step.endsSession ? 1 : 0);

    addPoints(place.regime.stage, state, step.outcome);
    const cause = checkLoss(place.regime.stage, state, step.outcome.lost);
    if (cause || session > setup.campaign.sessions) {
      tallyEnding(tallies, setup.build, state, cause, session);
      return false;
    }
    this.setLane(lane, this.places.after(place, step, this.regimes.regimeOf(state, session)), state, session);
    return true;
  }

  private setLane(lane: number, place: Place, state: State, session: number): void {
    const { regimes } = this;
    lanes[lane + TABLE] = this.tables.tableOf(place);
    lanes[lane + FATE] = state.fate;
    lanes[lane + GAUGES] =
      setGauge(lane + CORRUPTION_BASE, CORRUPTION, regimes.corruption, state.corruption) |
      setGauge(lane + INSANITY_BASE, INSANITY, regimes.insanity, state.insanity) |
      setGauge(lane + DAMAGE_BASE, DAMAGE, regimes.damage, state.damage) |
      setGauge(lane + SESSION_BASE, SESSION, regimes.session, session);
  }
}

/** The reading at which a gauge overflows just as `value` leaves its band. */
export function readingFor({ span }: Gauge, bands: Bands, value: number): number {
  return Math.max(0, span - (bands.edges[bands.bandOf[value] + 1] - value));
}

function setGauge(base: number, gauge: Gauge, bands: Bands, value: number): number {
  const shown = readingFor(gauge, bands, value);
  lanes[base] = value - shown;
  return shown << gauge.shift;
}

function copyLane(from: number, to: number): void {
  for (let word = 0; word <= FATE; word++) lanes[to + word] = lanes[from + word];
}

function drawRare({ steps, cumulative }: NonNullable<Step["rare"]>, random: Random): Step {
  let drawn = steps[0];
  multinomial(random, 1, cumulative, (index) => {
    drawn = steps[index];
  });
  drawn.taken++;
  return drawn;
}
