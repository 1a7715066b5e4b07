import { range, remember } from "../../common/collections.ts";
import { endScene } from "../../rules/clock.ts";
import { applyOutcome, type Outcome } from "../../rules/outcome.ts";
import type { Need } from "../../rules/psyker-schema.ts";
import type { Setup, Stage } from "../../rules/setup.ts";
import { spareDropper } from "../../rules/spare.ts";
import { type State, startingState } from "../../rules/state.ts";
import type { Allowance } from "../allowance.ts";
import { stateKey } from "../state-key.ts";
import { afterPaying, type Banked, type Hoard } from "./hoard.ts";

/** A need, or the end of a scene that heals or ends the session. */
export interface Beat {
  scene: number;
  need?: Need;
  /** It is the last need of its scene. */
  isLast?: boolean;
  heals?: boolean;
}

/** All about a campaign that its gauges and its Fate do not tell. */
export interface Spot {
  id: number;
  /** Its exhaustion, hold and conditions. */
  state: State;
  /** Counts beats from the start of the session or, if regimes are dated, of the campaign. */
  position: number;
  /** How many of the need's levels of steps have been passed over. */
  level: number;
  /** By the debts paid from its hold: the spot that is left. */
  poorer: Spot[] | undefined;
}

/** Where a step leads. */
export interface Move {
  to: Spot;
  banked: Banked;
}

/** What a spot weighs against a node of a table. */
const SPOT_SIZE = 6;

export class Spots {
  readonly all: Spot[] = [];
  private readonly known = new Map<string, Spot>();
  private readonly beats: Beat[];
  private readonly positions: number;
  private readonly dropSpare: (state: State) => void;

  constructor(
    private readonly setup: Setup,
    readonly dated: boolean,
    readonly hoard: Hoard,
    private readonly size: Allowance,
  ) {
    this.beats = beatsOf(setup);
    this.positions = this.beats.length * (dated ? setup.campaign.sessions : 1);
    this.dropSpare = spareDropper(setup);
  }

  spotAt(whole: State, position: number, level = 0): Spot {
    const state = { ...whole, corruption: 0, insanity: 0, damage: 0, fate: 0 };
    return remember(this.known, `${position} ${level} ${stateKey(state)}`, () => {
      this.size.spend(SPOT_SIZE);
      const spot = { id: this.all.length, state, position, level, poorer: undefined };
      this.all.push(spot);
      return spot;
    });
  }

  afterPaying(debts: number, spot: Spot): Spot {
    spot.poorer ??= [];
    spot.poorer[debts] ??= this.spotAt(afterPaying(debts, spot.state), spot.position, spot.level);
    return spot.poorer[debts];
  }

  beatOf({ position }: Spot): Beat {
    return this.beats[position % this.beats.length];
  }

  /** Always 0 unless regimes are dated. */
  sessionsBefore({ position }: Spot): number {
    return Math.floor(position / this.beats.length);
  }

  /** What the end of a scene clears is cleared with its last need, so that more outcomes of that need are alike. */
  moveBy(stage: Stage, from: Spot, outcome: Outcome): Move {
    const { scene, isLast } = this.beatOf(from);
    const state = { ...from.state };
    applyOutcome(stage, state, outcome);
    if (isLast) endScene(this.setup, state, scene);
    this.dropSpare(state);
    const banked = this.hoard.bank(from.state, state);
    return { to: this.spotAt(state, (from.position + 1) % this.positions), banked };
  }
}

function beatsOf(setup: Setup): Beat[] {
  const { scenes, needs } = setup.campaign;
  return range(1, scenes).flatMap((scene) => {
    const wounded = { ...startingState(setup), damage: 1 };
    endScene(setup, wounded, scene);
    const heals = wounded.damage === 0;
    const beats: Beat[] = needs.map((need, index) => ({ scene, need, isLast: index === needs.length - 1 }));
    return heals || scene === scenes ? [...beats, { scene, heals }] : beats;
  });
}
