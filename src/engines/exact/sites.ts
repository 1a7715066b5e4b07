import { remember } from "../../common/collections.ts";
import { endScene } from "../../rules/clock.ts";
import { checkLoss } from "../../rules/loss.ts";
import { applyOutcome, NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Setup, Stage } from "../../rules/setup.ts";
import { spareDropper } from "../../rules/spare.ts";
import type { State } from "../../rules/state.ts";
import type { Cause } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import type { Odds } from "../enumerate/odds.ts";
import { stateKey } from "../state-key.ts";
import type { Axis } from "./axis.ts";
import type { Shift } from "./canvas.ts";

/** A state between needs, whatever its corruption and insanity; or, with a cause, all who are lost to it. */
export interface Site {
  id: number;
  state: State;
  cause: Cause | null;
}

export interface Move extends Shift {
  to: Site;
}

/** All that one need can lead to from a site. */
export interface Prospect {
  moves: Move[];
  /** On average. */
  fateBurned: number;
}

/** Outcomes that differ only in their gains. */
interface Family {
  outcome: Outcome;
  shifts: Shift[];
}

const SITE_BYTES = 600;
const MOVE_BYTES = 100;

/** The states that a campaign has reached, and the rulebook's word on what follows each. */
export class Sites {
  private readonly sites = new Map<string, Site>();
  private readonly families = new Map<Odds<Outcome>, Family[]>();
  private readonly dropSpare: (state: State) => void;

  constructor(
    private readonly setup: Setup,
    private readonly rows: Axis,
    private readonly columns: Axis,
    private readonly memory: Allowance,
  ) {
    this.dropSpare = spareDropper(setup);
  }

  siteOf(whole: State, cause: Cause | null = null): Site {
    const state = { ...whole };
    this.dropSpare(state);
    return remember(this.sites, cause ?? stateKey(state), () => {
      this.memory.spend(SITE_BYTES);
      return { id: this.sites.size, state, cause };
    });
  }

  /** For a need that arises with this chance and then has these odds, and after which `scene` ends, if one is given. */
  prospectOf(site: Site, stage: Stage, odds: Odds<Outcome>, chance: number, scene?: number): Prospect {
    const bySite = new Map<Site, Move[]>();
    let fateBurned = 0;
    const follow = ({ outcome, shifts }: Family, share: number): void => {
      const state = { ...site.state };
      applyOutcome(stage, state, outcome);
      const cause = checkLoss(stage, state, outcome.lost);
      if (scene !== undefined) endScene(this.setup, state, scene);
      const to = this.siteOf(state, cause);
      const moves = remember(bySite, to, () => []);
      for (const { probability, down, across } of shifts) {
        moves.push({ to, probability: share * probability, down, across });
        fateBurned += share * probability * (site.state.fate - state.fate);
      }
    };
    if (chance > 0) for (const family of this.familiesOf(odds)) follow(family, chance);
    if (chance < 1) follow({ outcome: NOTHING, shifts: [{ probability: 1, down: 0, across: 0 }] }, 1 - chance);
    const moves = [...bySite.values()].flatMap(merged);
    this.memory.spend(moves.length * MOVE_BYTES);
    return { moves, fateBurned };
  }

  private familiesOf(odds: Odds<Outcome>): Family[] {
    const withoutGains = ({ value }: { value: Outcome }): Outcome => ({ ...value, corruption: 0, insanity: 0 });
    return remember(this.families, odds, () =>
      [...Map.groupBy(odds.branches, (branch) => Object.values(withoutGains(branch)).join()).values()].map(
        (branches) => ({
          outcome: withoutGains(branches[0]),
          shifts: merged(
            branches.map(({ value, probability }) => ({
              probability,
              down: this.rows.stepOf(value),
              across: this.columns.stepOf(value),
            })),
          ),
        }),
      ),
    );
  }
}

/** One for each distance, in order, so that neighbours read rows of like extent. */
function merged<Item extends Shift>(shifts: Item[]): Item[] {
  if (shifts.length === 1) return shifts;
  const distinct: Item[] = [];
  for (const shift of shifts.sort((a, b) => a.down - b.down || a.across - b.across)) {
    const last = distinct.at(-1);
    if (last?.down === shift.down && last.across === shift.across) last.probability += shift.probability;
    else distinct.push(shift);
  }
  return distinct;
}
