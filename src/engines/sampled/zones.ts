import { checkLoss } from "../../rules/loss.ts";
import { addPoints, ceilingOf } from "../../rules/outcome.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import { thresholdsOf } from "../../rules/strategy.ts";
import { CAUSES, type Cause, TRACKS } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import { Bands } from "../bands.ts";
import { clearEndings } from "./endings.ts";
import { GAUGES, Gauge, type GaugeName, reading, showing, spanOf } from "./gauges.ts";
import { MOST_NODES, MOST_ZONES, zoneRegimes } from "./memory.ts";
import { forgetPassages } from "./passages.ts";
import type { Regime, Regimes } from "./regimes.ts";
import type { Step } from "./steps.ts";

/**
 * A campaign's Fate, and a band of each gauge within which neither the strategy nor the loss check sees a difference.
 * Each gauge is set to overflow just as its value leaves the band.
 */
export interface Zone {
  /** Odd if the campaign ends here, and otherwise even. */
  id: number;
  fate: number;
  /** The value at which each gauge reads 0. */
  bases: Record<GaugeName, number>;
  /** Why the psyker is lost. */
  cause: Cause | null;
  /** How the psyker plays, unless the campaign ends here. */
  regime: Regime | undefined;
}

/** Where a campaign stands. */
export interface Standing {
  zone: Zone;
  gauges: number;
}

/** What a zone weighs against a node of a table. */
const ZONE_SIZE = MOST_NODES / MOST_ZONES;

/** The zones that campaigns have reached, and the rulebook's word on moving between them. */
export class Zones {
  readonly all: Zone[] = [];
  private readonly bands: Record<GaugeName, Bands>;
  private readonly known = new Map<number, Zone>();
  private readonly start: State;

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    private readonly size: Allowance,
  ) {
    const [corruption, insanity, damage] = TRACKS.map((track) =>
      countable(new Bands(thresholdsOf(setup.strategy, track), ceilingOf(setup, track)), track),
    );
    this.bands = { corruption, insanity, damage, session: countable(regimes.stretches, "session") };
    this.start = startingState(setup);
    forgetPassages();
  }

  withId(id: number): Zone {
    return this.all[id >> 1];
  }

  /** The start of the campaign. */
  entrance(): Standing {
    return this.standingOf(this.start, 1, null);
  }

  /** The damage gauge of a psyker just healed. */
  healed(): number {
    return -this.baseOf("damage", 0);
  }

  /** Plays one step, with its loss check. */
  after({ bases, fate }: Zone, gauges: number, step: Step): Standing {
    const state = {
      ...this.start,
      corruption: bases.corruption + reading(gauges, Gauge.corruption),
      insanity: bases.insanity + reading(gauges, Gauge.insanity),
      damage: step.heals ? 0 : bases.damage + reading(gauges, Gauge.damage),
      fate,
    };
    addPoints(this.regimes.stages[0], state, step.outcome);
    const cause = checkLoss(this.setup, state, step.outcome.lost);
    return this.standingOf(
      state,
      bases.session + reading(gauges, Gauge.session) + reading(step.change, Gauge.session),
      cause,
    );
  }

  private standingOf(state: State, session: number, cause: Cause | null): Standing {
    const zone = this.zoneOf(state, session, cause);
    const { bases } = zone;
    const gauges =
      showing(state.corruption - bases.corruption, Gauge.corruption) +
      showing(state.insanity - bases.insanity, Gauge.insanity) +
      showing(state.damage - bases.damage, Gauge.damage) +
      showing(session - bases.session, Gauge.session);
    return { zone, gauges };
  }

  private zoneOf(state: State, session: number, cause: Cause | null): Zone {
    const { bands } = this;
    let key = state.fate * (CAUSES.length + 1) + (cause ? CAUSES.indexOf(cause) + 1 : 0);
    key = key * bands.corruption.count + bands.corruption.bandOf[state.corruption];
    key = key * bands.insanity.count + bands.insanity.bandOf[state.insanity];
    key = key * bands.damage.count + bands.damage.bandOf[state.damage];
    key = key * bands.session.count + bands.session.bandOf[session];
    let zone = this.known.get(key);
    if (zone === undefined) {
      zone = this.add(state, session, cause);
      this.known.set(key, zone);
    }
    return zone;
  }

  private add(state: State, session: number, cause: Cause | null): Zone {
    this.size.spend(ZONE_SIZE);
    const bases = {
      corruption: this.baseOf("corruption", state.corruption),
      insanity: this.baseOf("insanity", state.insanity),
      damage: this.baseOf("damage", state.damage),
      session: this.baseOf("session", session),
    };
    const ends = cause !== null || session > this.setup.campaign.sessions;
    const wounded = this.bands.damage.bandOf[state.damage] > 0;
    const regime = ends ? undefined : this.regimes.regimeOf(state, session, wounded);
    const zone = {
      id: 2 * this.all.length + Number(ends),
      fate: state.fate,
      bases,
      cause,
      regime,
    };
    if (regime) zoneRegimes[zone.id] = regime.id;
    clearEndings(zone.id);
    this.all.push(zone);
    return zone;
  }

  private baseOf(name: GaugeName, value: number): number {
    const { edges, bandOf } = this.bands[name];
    return edges[bandOf[value] + 1] - spanOf(GAUGES[name]);
  }
}

/** The same bands, with any that is wider than its gauge can count cut into several. */
function countable({ edges, last }: Bands, name: GaugeName): Bands {
  const cuts: number[] = [];
  for (let band = 1; band < edges.length; band++) {
    for (let cut = edges[band - 1]; cut < edges[band]; cut += spanOf(GAUGES[name])) cuts.push(cut);
  }
  return new Bands(cuts, last);
}
