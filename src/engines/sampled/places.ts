import { planNeed } from "../../rules/need.ts";
import { type Setup, stageAt } from "../../rules/setup.ts";
import { chooseLine } from "../../rules/strategy.ts";
import type { Allowance } from "../allowance.ts";
import type { Regime, Regimes } from "./regimes.ts";
import type { Stance, Step, Steps } from "./steps.ts";

/** A regime, a stance and a position: all that decides what can happen next. */
export interface Place {
  id: number;
  regime: Regime;
  stance: Stance;
  /** Counts each scene's needs, then its end, from the start of the session or, if regimes are dated, the campaign. */
  position: number;
  nextPosition: number;
  steps: Step[] | undefined;
  /** The handle of its table; 0 until one is built. */
  table: number;
  /** How many runs its table may hold; 0 for the fewest. */
  capacity: number;
}

/** What a place weighs against a node of a table. */
const PLACE_SIZE = 3;

export class Places {
  readonly all: Place[] = [];
  private readonly perScene: number;
  private readonly perSession: number;
  private readonly positions: number;

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    private readonly steps: Steps,
    private readonly size: Allowance,
  ) {
    this.perScene = setup.campaign.needs.length + 1;
    this.perSession = setup.campaign.scenes * this.perScene;
    this.positions = this.perSession * (regimes.dated ? setup.campaign.sessions : 1);
  }

  placeAt(regime: Regime, stance: Stance, position: number): Place {
    const key = stance.id * this.positions + position;
    let place = regime.places[key];
    if (place === undefined) {
      this.size.spend(PLACE_SIZE);
      const nextPosition = (position + 1) % this.positions;
      place = { id: this.all.length, regime, stance, position, nextPosition, steps: undefined, table: 0, capacity: 0 };
      regime.places[key] = place;
      this.all.push(place);
    }
    return place;
  }

  after({ regime, nextPosition }: Place, step: Step): Place {
    return this.placeAt(regime, step.to, nextPosition);
  }

  /** Whether a run from here is sure to have ended the campaign once it has ended this many sessions. */
  outlasts({ position }: Place, sessionsEnded: number): boolean {
    return Math.floor(position / this.perSession) + sessionsEnded >= this.setup.campaign.sessions;
  }

  stepsFrom(place: Place): Step[] {
    place.steps ??= this.askRulebook(place);
    return place.steps;
  }

  private askRulebook({ regime, stance, position }: Place): Step[] {
    const { strategy, campaign } = this.setup;
    const scene = Math.floor((position % this.perSession) / this.perScene) + 1;
    const need = campaign.needs.at(position % this.perScene);
    if (!need) return this.steps.ofSceneEnd(stance, scene);

    const session = this.regimes.dated ? Math.floor(position / this.perSession) + 1 : regime.session;
    const stage = stageAt(this.regimes.stages, session);
    const { corruption, insanity, damage, fate } = regime.state;
    const state = { ...stance.state, corruption, insanity, damage, fate };
    const line = chooseLine(strategy, state, { session, scene, psyRating: stage.build.psyRating, need: need.need });
    const plan = planNeed(stage, state, need, strategy[line].action);
    return this.steps.ofNeed(stage, stance, plan, line, need.chance);
  }
}
