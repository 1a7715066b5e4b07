import { remember } from "../../common/collections.ts";
import { endScene } from "../../rules/clock.ts";
import { checkLoss } from "../../rules/loss.ts";
import { applyOutcome, type Outcome } from "../../rules/outcome.ts";
import type { Setup, Stage } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import type { Cause, Doom } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import type { Odds } from "../enumerate/odds.ts";
import { stateKey } from "../state-key.ts";
import type { Axis } from "./axis.ts";
import type { Inflow } from "./canvas.ts";

/** A state between needs. Its corruption and insanity stand for a whole band. */
export interface Site {
  id: number;
  state: State;
  moves: Map<Odds<Outcome>, Move[]>;
  /** Where it goes when a scene ends, and when the session's last one does. */
  afterScene: [Site?, Site?];
}

/** A state after a roll and before the loss check, whatever its corruption and insanity. */
export interface Arrival {
  state: State;
  lost: Doom | null;
  /** The verdict in each pair of bands. */
  verdicts: Verdict[];
  /** What arrives during the present need. */
  inflows: Inflow[];
}

export interface Move {
  to: Arrival;
  probability: number;
  down: number;
  across: number;
}

export interface Verdict {
  cause: Cause | null;
  fateBurned: number;
  site: Site;
}

const STATE_BYTES = 600;
const MOVE_BYTES = 200;

/** The states that a campaign has reached and the rulebook's word on what follows each, asked once. */
export class Sites {
  private readonly sites = new Map<string, Site>();
  private readonly arrivals = new Map<string, Arrival>();

  constructor(
    private readonly setup: Setup,
    private readonly rows: Axis,
    private readonly columns: Axis,
    private readonly memory: Allowance,
  ) {}

  siteOf(state: State): Site {
    return remember(this.sites, stateKey(state), () => {
      this.memory.spend(STATE_BYTES);
      return { id: this.sites.size, state, moves: new Map(), afterScene: [] };
    });
  }

  movesOf(site: Site, stage: Stage, odds: Odds<Outcome>): Move[] {
    return remember(site.moves, odds, () => {
      const moves = new Map<string, Move>();
      for (const { value: outcome, probability } of odds.branches) {
        const state = { ...site.state };
        applyOutcome(stage, state, outcome);
        state.corruption = this.setup.build.corruption;
        state.insanity = this.setup.build.insanity;
        const key = `${stateKey(state)} ${outcome.lost}`;
        const to = remember(this.arrivals, key, () => ({ state, lost: outcome.lost, verdicts: [], inflows: [] }));
        const [down, across] = [this.rows, this.columns].map(({ gain }) => (gain ? outcome[gain] : 0));
        const move = remember(moves, `${key} ${down} ${across}`, () => ({ to, probability: 0, down, across }));
        move.probability += probability;
      }
      this.memory.spend(moves.size * MOVE_BYTES);
      return [...moves.values()];
    });
  }

  verdictOn(arrival: Arrival, stage: Stage, rowBand: number, columnBand: number): Verdict {
    const bands = rowBand * this.columns.count + columnBand;
    if (!arrival.verdicts[bands]) {
      const state = { ...arrival.state };
      this.rows.place(state, rowBand);
      this.columns.place(state, columnBand);
      const cause = checkLoss(stage, state, arrival.lost);
      arrival.verdicts[bands] = { cause, fateBurned: arrival.state.fate - state.fate, site: this.siteOf(state) };
    }
    return arrival.verdicts[bands];
  }

  afterScene(site: Site, scene: number): Site {
    const which = scene === this.setup.campaign.scenes ? 1 : 0;
    if (!site.afterScene[which]) {
      const state = { ...site.state };
      endScene(this.setup, state, scene);
      site.afterScene[which] = this.siteOf(state);
    }
    return site.afterScene[which];
  }
}
