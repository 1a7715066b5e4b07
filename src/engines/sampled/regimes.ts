import { remember } from "../../common/collections.ts";
import { type Setup, type Stage, stageAt, stagesOf } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import { type Atom, holds, type Moment, type Quantity, thresholdsOf, whatRemains } from "../../rules/strategy.ts";
import { Bands } from "../bands.ts";
import type { Place } from "./places.ts";

/** All the points, Fate and sessions under which the psyker plays alike. They share one set of tables. */
export interface Regime {
  id: number;
  /** One member, which speaks for all. */
  state: State;
  session: number;
  /** Damage is past its first band, so healing leaves the regime. */
  wounded: boolean;
  /** By spot. */
  places: (Place | undefined)[];
}

const OF_THE_PSYKER: readonly Quantity[] = ["corruption", "insanity", "damage", "fate"];
const OF_THE_SESSION: readonly Quantity[] = ["session", "psyRating"];

/** Stretches of sessions that play alike are worth sharing tables among only if they average more steps than this. */
const SHORT_STRETCH = 50;

export class Regimes {
  readonly stages: Stage[];
  /** Whether each session has places of its own, so that a regime lasts the whole campaign. */
  readonly dated: boolean;
  /** The sessions, cut wherever the regime may change. */
  readonly stretches: Bands;
  /** The quantities whose band is fixed within a regime. */
  private readonly fixed: readonly Quantity[];
  private readonly byPlay = new Map<string, Regime>();

  constructor(private readonly setup: Setup) {
    this.stages = stagesOf(setup);
    const { sessions, scenes, needs } = setup.campaign;
    const cuts = [...thresholdsOf(setup.strategy, "session"), ...this.stages.map(({ firstSession }) => firstSession)];
    const stretches = new Bands(cuts, sessions + 1);
    // The first band is before the campaign, and the last after it.
    this.dated = sessions * scenes * (needs.length + 1) <= SHORT_STRETCH * (stretches.count - 2);
    this.stretches = this.dated ? new Bands([1], sessions + 1) : stretches;
    this.fixed = this.dated ? OF_THE_PSYKER : [...OF_THE_PSYKER, ...OF_THE_SESSION];
  }

  /** States that leave the same strategy to be decided are one regime. */
  regimeOf(state: State, session: number, wounded: boolean): Regime {
    const stage = stageAt(this.stages, session);
    const moment: Moment = { session, scene: 1, psyRating: stage.build.psyRating, need: "minor" };
    const verdict = (atom: Atom): boolean | undefined =>
      "quantity" in atom && this.fixed.includes(atom.quantity) ? holds(atom, state, moment) : undefined;
    const open = this.setup.strategy.map(({ when }) => (when ? whatRemains(when, verdict) : true));
    const play = JSON.stringify([this.dated || stage.firstSession, wounded, open.slice(0, open.indexOf(true) + 1)]);
    return remember(this.byPlay, play, () => ({ id: this.byPlay.size, state, session, wounded, places: [] }));
  }
}
