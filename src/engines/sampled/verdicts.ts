import { checkLoss } from "../../rules/loss.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import type { Cause, Track } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import type { Regime, Regimes } from "./regimes.ts";
import { LOSSES } from "./steps.ts";

/** The rulebook's word on a campaign that has stopped. */
export interface Verdict {
  cause: Cause | null;
  /** What is left of it. */
  fate: number;
  /** Fate was burned on the damage, which is now this. */
  damage: number | undefined;
  /** Undefined if the campaign is over. */
  regime: Regime | undefined;
}

/** What a verdict weighs against a node of a table. */
const VERDICT_SIZE = 3;

/** Asks the rulebook once for each set of bands, within which neither it nor the strategy sees a difference. */
export class Verdicts {
  private readonly byKey: (Verdict | undefined)[] = new Array(4096);
  private readonly fates: number;

  constructor(
    private readonly setup: Setup,
    private readonly regimes: Regimes,
    private readonly size: Allowance,
  ) {
    this.fates = setup.build.fate + 1;
  }

  on(corruption: number, insanity: number, damage: number, session: number, fate: number, loss: number): Verdict {
    const { regimes } = this;
    let key = regimes.corruption.bandOf[corruption];
    key = key * regimes.insanity.count + regimes.insanity.bandOf[insanity];
    key = key * regimes.damage.count + regimes.damage.bandOf[damage];
    key = key * regimes.session.count + regimes.session.bandOf[session];
    key = (key * this.fates + fate) * LOSSES.length + loss;
    const known = this.byKey[key];
    if (known) return known;
    this.byKey[key] = this.ask({ corruption, insanity, damage, fate }, session, loss);
    return this.byKey[key] as Verdict;
  }

  private ask(points: Pick<State, Track | "fate">, session: number, loss: number): Verdict {
    this.size.spend(VERDICT_SIZE);
    const state = { ...startingState(this.setup), ...points };
    const cause = checkLoss(this.setup, state, LOSSES[loss]);
    const over = cause !== null || session > this.setup.campaign.sessions;
    return {
      cause,
      fate: state.fate,
      damage: state.damage === points.damage ? undefined : state.damage,
      regime: over ? undefined : this.regimes.regimeOf(state, session),
    };
  }
}
