import { multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import { checkLoss } from "../../rules/loss.ts";
import { addPoints } from "../../rules/outcome.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import type { Bands } from "../bands.ts";
import { tallyEnding } from "../replay/tally.ts";
import { advance, Flag, Gauge, reading, showing, spanOf } from "./gauges.ts";
import { drawRuns, LANES } from "./kernel.ts";
import { Draw, Lane, Stop, Trail } from "./layout.ts";
import type { Place, Places } from "./places.ts";
import type { Regimes } from "./regimes.ts";
import type { Step, Steps } from "./steps.ts";
import type { Tables } from "./tables.ts";

/** Where new campaigns are copied from. */
const FRESH_LANE = LANES * Lane.size;

const lanes = new Int32Array((LANES + 1) * Lane.size);
const stops = new Int32Array((LANES + 1) * Stop.size);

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
    for (let lane = 0; lane < laneCount; lane++) copyLane(FRESH_LANE, lane * Lane.size);

    while (laneCount > 0) {
      // Backward, so that a lane moved down to fill a gap has already been attended to.
      for (
        let stop = drawRuns(this.tables, random, lanes, laneCount, stops) - Stop.size;
        stop >= 0;
        stop -= Stop.size
      ) {
        if (this.attend(stop, random, tallies)) continue;
        copyLane(unstarted-- > 0 ? FRESH_LANE : --laneCount * Lane.size, stops[stop + Stop.lane]);
      }
    }
  }

  /** Whether the campaign goes on. */
  private attend(stop: number, random: Random, tallies: Tallies): boolean {
    const lane = stops[stop + Stop.lane];
    let node = stops[stop + Stop.node];
    if (!(lanes[lane + Lane.gauges] & Flag.needsRulebook)) {
      lanes[lane + Lane.table] = this.tables.link(node, this.steps.all);
      lanes[lane + Lane.gauges] &= ~Flag.unlinked;
      return true;
    }

    // Cut the run at the first step that needs the rulebook. What was drawn beyond it never happened.
    const { draws, trails } = this.tables;
    const before = stops[stop + Stop.gaugesBefore];
    draws[node + Draw.hits]--;
    while (advance(before, trails[node + Trail.changeBefore]) & Flag.needsRulebook) node = trails[node + Trail.earlier];
    draws[node + Draw.hits]++;

    const gauges = advance(before, trails[node + Trail.changeBefore]);
    const place = this.places.all[trails[node + Trail.from]];
    const drawn = this.steps.all[trails[node + Trail.step]];
    const step = drawn.rare ? drawRare(drawn.rare, random) : drawn;
    const { state, setup } = this;
    state.corruption = lanes[lane + Lane.corruptionBase] + reading(gauges, Gauge.corruption);
    state.insanity = lanes[lane + Lane.insanityBase] + reading(gauges, Gauge.insanity);
    state.damage = step.heals ? 0 : lanes[lane + Lane.damageBase] + reading(gauges, Gauge.damage);
    state.fate = lanes[lane + Lane.fate];
    const session = lanes[lane + Lane.sessionBase] + reading(gauges, Gauge.session) + (step.endsSession ? 1 : 0);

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
    lanes[lane + Lane.table] = this.tables.tableOf(place);
    lanes[lane + Lane.fate] = state.fate;
    lanes[lane + Lane.gauges] =
      setGauge(lane + Lane.corruptionBase, Gauge.corruption, regimes.corruption, state.corruption) |
      setGauge(lane + Lane.insanityBase, Gauge.insanity, regimes.insanity, state.insanity) |
      setGauge(lane + Lane.damageBase, Gauge.damage, regimes.damage, state.damage) |
      setGauge(lane + Lane.sessionBase, Gauge.session, regimes.session, session);
  }
}

/** The reading at which a gauge overflows just as `value` leaves its band. */
export function readingFor(gauge: Gauge, bands: Bands, value: number): number {
  return Math.max(0, spanOf(gauge) - (bands.edges[bands.bandOf[value] + 1] - value));
}

function setGauge(base: number, gauge: Gauge, bands: Bands, value: number): number {
  const shown = readingFor(gauge, bands, value);
  lanes[base] = value - shown;
  return showing(shown, gauge);
}

function copyLane(from: number, to: number): void {
  for (let word = 0; word <= Lane.fate; word++) lanes[to + word] = lanes[from + word];
}

function drawRare({ steps, cumulative }: NonNullable<Step["rare"]>, random: Random): Step {
  let drawn = steps[0];
  multinomial(random, 1, cumulative, (index) => {
    drawn = steps[index];
  });
  drawn.taken++;
  return drawn;
}
