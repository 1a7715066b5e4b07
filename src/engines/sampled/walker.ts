import { pick } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import type { Bands } from "../bands.ts";
import { tallyEnding } from "../replay/tally.ts";
import { advance, Flag, Gauge, reading, showing, spanOf } from "./gauges.ts";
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
  lastPlaces,
  lastSteps,
  stoppedLanes,
} from "./memory.ts";
import type { Place, Places } from "./places.ts";
import type { Regimes } from "./regimes.ts";
import type { Step, Steps } from "./steps.ts";
import type { Tables } from "./tables.ts";
import type { Verdicts } from "./verdicts.ts";

/** The lane that new campaigns are copied from. */
const FRESH_LANE = LANES;

/** By lane: the value at which each gauge reads 0, and the Fate left. */
const [corruptionBases, insanityBases, damageBases, sessionBases, fates] = [0, 1, 2, 3, 4].map(
  () => new Int32Array(LANES + 1),
);

/** Plays campaigns through the tables, and hands the rulebook each step at which one stops. */
export class Walker {
  private laneCount = 0;
  private unstarted = 0;
  private readonly state: State;
  /** The session gauge's base when it overflows at the campaign's end. */
  private readonly lastSessionBase: number;

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    private readonly verdicts: Verdicts,
    private readonly steps: Steps,
    private readonly places: Places,
    readonly tables: Tables,
  ) {
    this.state = startingState(setup);
    this.lastSessionBase = setup.campaign.sessions + 1 - spanOf(Gauge.session);
  }

  /** Tallies how each campaign ends. All else is left in the tables' hits. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    const start = startingState(this.setup);
    const place = this.places.placeAt(this.regimes.regimeOf(start, 1), this.steps.stanceOf(start), 0);
    this.setLane(FRESH_LANE, place, start, 1);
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
    const gauges = advance(laneGaugesBefore[lane], changes[node]);
    const reasons = gauges & Flag.needsRulebook;
    hits[node]++;
    if (reasons === Flag.sessionOverflows && sessionBases[lane] === this.lastSessionBase) {
      // The commonest stop by far: the campaign is over, and nothing else has happened.
      const { state, setup } = this;
      state.corruption = corruptionBases[lane] + reading(gauges, Gauge.corruption);
      state.insanity = insanityBases[lane] + reading(gauges, Gauge.insanity);
      state.fate = fates[lane];
      tallyEnding(tallies, setup.build, state, null, setup.campaign.sessions);
      return false;
    }
    if (reasons !== 0) return this.playLastStep(lane, node, random, tallies);
    laneTables[lane] = this.tables.link(node);
    laneGauges[lane] &= ~Flag.unlinked;
    return true;
  }

  private playLastStep(lane: number, node: number, random: Random, tallies: Tallies): boolean {
    const gauges = advance(laneGaugesBefore[lane], changesBefore[node]);
    const drawn = this.steps.all[lastSteps[node]];
    const step = drawn.rare === undefined ? drawn : drawRare(drawn.rare, random);
    const { state, regimes } = this;
    const corruption = corruptionBases[lane] + reading(gauges, Gauge.corruption) + step.corruption;
    const insanity = insanityBases[lane] + reading(gauges, Gauge.insanity) + step.insanity;
    const damage = step.heals ? 0 : damageBases[lane] + reading(gauges, Gauge.damage) + step.damage;
    const session = sessionBases[lane] + reading(gauges, Gauge.session) + (step.endsSession ? 1 : 0);
    state.corruption = Math.min(corruption, regimes.corruption.last);
    state.insanity = Math.min(insanity, regimes.insanity.last);
    state.damage = Math.min(damage, regimes.damage.last);

    const verdict = this.verdicts.on(state.corruption, state.insanity, state.damage, session, fates[lane], step.loss);
    state.fate = verdict.fate;
    if (verdict.regime === undefined) {
      tallyEnding(tallies, this.setup.build, state, verdict.cause, session);
      return false;
    }
    state.damage = verdict.damage ?? state.damage;
    this.setLane(lane, this.places.after(this.places.all[lastPlaces[node]], step, verdict.regime), state, session);
    return true;
  }

  private setLane(lane: number, place: Place, state: State, session: number): void {
    const { regimes } = this;
    laneTables[lane] = this.tables.tableOf(place);
    fates[lane] = state.fate;
    laneGauges[lane] =
      setGauge(corruptionBases, lane, Gauge.corruption, regimes.corruption, state.corruption) |
      setGauge(insanityBases, lane, Gauge.insanity, regimes.insanity, state.insanity) |
      setGauge(damageBases, lane, Gauge.damage, regimes.damage, state.damage) |
      setGauge(sessionBases, lane, Gauge.session, regimes.session, session);
  }
}

/** The reading at which a gauge overflows just as `value` leaves its band. */
export function readingFor(gauge: Gauge, bands: Bands, value: number): number {
  return Math.max(0, spanOf(gauge) - (bands.edges[bands.bandOf[value] + 1] - value));
}

function setGauge(bases: Int32Array, lane: number, gauge: Gauge, bands: Bands, value: number): number {
  const shown = readingFor(gauge, bands, value);
  bases[lane] = value - shown;
  return showing(shown, gauge);
}

function copyLane(from: number, to: number): void {
  laneGauges[to] = laneGauges[from];
  laneTables[to] = laneTables[from];
  corruptionBases[to] = corruptionBases[from];
  insanityBases[to] = insanityBases[from];
  damageBases[to] = damageBases[from];
  sessionBases[to] = sessionBases[from];
  fates[to] = fates[from];
}

function drawRare({ steps, cumulative }: NonNullable<Step["rare"]>, random: Random): Step {
  const drawn = steps[pick(random, cumulative)];
  drawn.taken++;
  return drawn;
}
