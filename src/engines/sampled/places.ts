import { planNeed } from "../../rules/need.ts";
import { NOTHING } from "../../rules/outcome.ts";
import { type Setup, stageAt } from "../../rules/setup.ts";
import { chooseLine } from "../../rules/strategy.ts";
import type { Allowance } from "../allowance.ts";
import { NONE_BANKED } from "./hoard.ts";
import type { Level } from "./levels.ts";
import type { Regime, Regimes } from "./regimes.ts";
import type { Move, Spot, Spots } from "./spots.ts";
import { DEEPER, type Step, type Steps } from "./steps.ts";

/** A regime and a spot: all that decides what can happen next. */
export interface Place {
  id: number;
  regime: Regime;
  spot: Spot;
  /** The steps that can follow, and where each family of them leads, once the rulebook has been asked. */
  next: { level: Level; moves: Move[]; deeper: Move | undefined } | undefined;
  /** The handle of its table; 0 until one is built. */
  table: number;
  /** How many runs its table may hold; 0 for the fewest. */
  capacity: number;
}

/** What a place weighs against a node of a table. */
const PLACE_SIZE = 6;

export class Places {
  readonly all: Place[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    readonly spots: Spots,
    private readonly steps: Steps,
    private readonly size: Allowance,
  ) {}

  placeAt(regime: Regime, spot: Spot): Place {
    let place = regime.places[spot.id];
    if (place === undefined) {
      this.size.spend(PLACE_SIZE);
      place = { id: this.all.length, regime, spot, next: undefined, table: 0, capacity: 0 };
      regime.places[spot.id] = place;
      this.all.push(place);
    }
    return place;
  }

  /** Whether a run from here is sure to have ended the campaign once it has ended this many sessions. */
  outlasts({ spot }: Place, sessionsEnded: number): boolean {
    return this.spots.sessionsBefore(spot) + sessionsEnded >= this.setup.campaign.sessions;
  }

  levelAt(place: Place): Level {
    return this.nextFrom(place).level;
  }

  moveBy(place: Place, { family }: Step): Move {
    const next = this.nextFrom(place);
    if (family !== DEEPER) return next.moves[family];
    const { state, position, level } = place.spot;
    next.deeper ??= { to: this.spots.spotAt(state, position, level + 1), banked: NONE_BANKED };
    return next.deeper;
  }

  private nextFrom(place: Place): NonNullable<Place["next"]> {
    if (!place.next) {
      const { levels, moves } = this.askRulebook(place);
      place.next = { level: levels[place.spot.level], moves, deeper: undefined };
    }
    return place.next;
  }

  private askRulebook({ regime, spot }: Place): { levels: Level[]; moves: Move[] } {
    const { spots, steps } = this;
    const { strategy, campaign } = this.setup;
    const { scene, need, heals = false } = spots.beatOf(spot);
    const session = this.regimes.dated ? spots.sessionsBefore(spot) + 1 : regime.session;
    const stage = stageAt(this.regimes.stages, session);
    if (!need) {
      return {
        levels: steps.ofSceneEnd(heals, scene === campaign.scenes),
        moves: [spots.moveBy(stage, spot, NOTHING)],
      };
    }

    const { corruption, insanity, damage, fate } = regime.state;
    const state = { ...spot.state, corruption, insanity, damage, fate };
    const line = chooseLine(strategy, state, { session, scene, psyRating: stage.build.psyRating, need: need.need });
    const roll = steps.rollOf(stage, planNeed(stage, state, need, strategy[line].action), line, need.chance);
    const moves = roll.families.map((outcome) => spots.moveBy(stage, spot, outcome));
    const alike = moves.map(({ to, banked }) =>
      moves.findIndex((other) => other.to === to && other.banked.every((amount, kind) => amount === banked[kind])),
    );
    return { levels: steps.levelsOf(roll, alike), moves };
  }
}
