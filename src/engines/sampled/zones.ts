import { remember } from "../../common/collections.ts";
import { checkLoss } from "../../rules/loss.ts";
import { ceilingOf } from "../../rules/outcome.ts";
import type { Setup } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import { thresholdsOf } from "../../rules/strategy.ts";
import { type Cause, TRACKS } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import { Bands } from "../bands.ts";
import { bitsOf, GAUGES, type GaugeName, showing, spanOf } from "./gauges.ts";
import type { Regime, Regimes } from "./regimes.ts";
import { LOSSES } from "./steps.ts";

type Values = Record<GaugeName | "fate", number>;

/**
 * A campaign's Fate, and a band of each gauge within which neither the strategy nor the loss check sees a difference.
 * Each gauge is set to overflow just as its value leaves the band.
 */
export interface Zone {
  id: number;
  /** The value at which each gauge reads 0. */
  bases: Values;
  /** The lowest of each band, which speaks for all. */
  lowest: Values;
  /** Its band of sessions ends with the campaign. */
  isLast: boolean;
  /** Its ways out, by `Exit`, each found when first taken. */
  exits: (Passage | undefined)[];
}

/** First each gauge's overflow, in the order of GAUGES. */
export enum Exit {
  healing = 4,
  /** The loss check, after each of LOSSES in turn. */
  lossCheck,
}

/** Leads to another zone, and sets the gauges for it: `(gauges & keep) + add`. */
export interface Passage {
  to: Zone;
  keep: number;
  add: number;
  /** After a loss check: why the psyker is lost, or else, unless the campaign is over, how they now play. */
  cause: Cause | null;
  regime: Regime | undefined;
}

const NAMES = Object.keys(GAUGES) as GaugeName[];
/** What a zone weighs against a node of a table. */
const ZONE_SIZE = 10;

/** The zones that campaigns have reached, and the rulebook's word on leaving each, asked once. */
export class Zones {
  readonly all: Zone[] = [];
  private readonly bands: Record<GaugeName, Bands>;
  private readonly known = new Map<string, Zone>();

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    private readonly size: Allowance,
  ) {
    const [corruption, insanity, damage] = TRACKS.map((track) =>
      countable(new Bands(thresholdsOf(setup.strategy, track), ceilingOf(setup, track)), track),
    );
    this.bands = { corruption, insanity, damage, session: countable(regimes.stretches, "session") };
  }

  /** Leads from nowhere to the start of the campaign. */
  entrance(): Passage {
    const { corruption, insanity, damage, fate } = startingState(this.setup);
    const values = { corruption, insanity, damage, session: 1, fate };
    return { ...this.setting(values, values), regime: this.regimeAt(values) };
  }

  /** The damage gauge of a psyker just healed. */
  healed(): number {
    return -this.baseOf("damage", 0);
  }

  passage(zone: Zone, exit: number): Passage {
    const known = zone.exits[exit];
    if (known !== undefined) return known;
    const found =
      exit >= Exit.lossCheck
        ? this.lossCheck(zone, exit - Exit.lossCheck)
        : exit === Exit.healing
          ? this.setting(zone.lowest, { damage: 0 })
          : this.overflow(zone, NAMES[exit]);
    zone.exits[exit] = found;
    return found;
  }

  private overflow({ lowest, bases }: Zone, name: GaugeName): Passage {
    const next = bases[name] + spanOf(GAUGES[name]);
    const { last } = this.bands[name];
    if (next >= last) return this.setting(lowest, { [name]: last });
    const to = this.zoneAt({ ...lowest, [name]: next });
    return { to, keep: -1, add: showing(bases[name] - to.bases[name], GAUGES[name]), cause: null, regime: undefined };
  }

  private lossCheck({ lowest }: Zone, loss: number): Passage {
    const state = { ...startingState(this.setup), ...lowest };
    const cause = checkLoss(this.setup, state, LOSSES[loss]);
    const values = { ...lowest, fate: state.fate, damage: state.damage };
    const passage = this.setting(values, state.damage === lowest.damage ? {} : { damage: state.damage });
    passage.cause = cause;
    if (cause === null && lowest.session <= this.setup.campaign.sessions) passage.regime = this.regimeAt(values);
    return passage;
  }

  /** Sets some gauges outright, and leaves the others as they read. */
  private setting(from: Values, changed: Partial<Values>): Passage {
    const to = this.zoneAt({ ...from, ...changed });
    let [keep, add] = [-1, 0];
    for (const name of NAMES) {
      const value = changed[name];
      if (value === undefined) continue;
      keep &= ~bitsOf(GAUGES[name]);
      add += showing(value - to.bases[name], GAUGES[name]);
    }
    return { to, keep, add, cause: null, regime: undefined };
  }

  private regimeAt({ session, ...points }: Values): Regime {
    const wounded = this.bands.damage.bandOf[points.damage] > 0;
    return this.regimes.regimeOf({ ...startingState(this.setup), ...points }, session, wounded);
  }

  private zoneAt(values: Values): Zone {
    const each = (read: (name: GaugeName) => number): Values => ({
      corruption: read("corruption"),
      insanity: read("insanity"),
      damage: read("damage"),
      session: read("session"),
      fate: values.fate,
    });
    const lowest = each((name) => this.bands[name].edges[this.bands[name].bandOf[values[name]]]);
    return remember(this.known, Object.values(lowest).join(), () => {
      this.size.spend(ZONE_SIZE);
      const bases = each((name) => this.baseOf(name, values[name]));
      const isLast = bases.session + spanOf(GAUGES.session) === this.bands.session.last;
      const zone = { id: this.all.length, bases, lowest, isLast, exits: new Array(Exit.lossCheck + LOSSES.length) };
      this.all.push(zone);
      return zone;
    });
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
