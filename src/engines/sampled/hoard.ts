import { endScene } from "../../rules/clock.ts";
import { HOLD } from "../../rules/port.ts";
import type { Setup } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import { thresholdsOf } from "../../rules/strategy.ts";
import { LANES, MOST_NODES } from "./memory.ts";

// Hold that never lapses can pile up without end, and tables for each amount would not fit. So the tables follow it only
// up to "plenty", above which all amounts play alike. Each campaign keeps the rest in a bank, which runs add to and
// spend from. One that overdraws its bank stops, and goes on from the tables for the amount that it really has.

const HOLDS = Object.values(HOLD);

/** An amount of each kind of hold. */
export type Banked = readonly number[];
export const NONE_BANKED: Banked = HOLDS.map(() => 0);

/** How far a run may overdraw. Plenty is this far above any amount at which play changes. */
const OVERDRAFT = 4;

const KINDS = HOLDS.length;
const laneBanks = new Int32Array(KINDS * LANES);
/** By node / NODE_SIZE. */
const runBanks = new Int32Array(KINDS * MOST_NODES);

export class Hoard {
  /** Until some step banks hold, every bank is empty and can be ignored. */
  inUse = false;
  private readonly plenty: number[];

  constructor(setup: Setup) {
    const left = { ...startingState(setup), minorHold: 1, majorHold: 1 };
    endScene(setup, left, setup.campaign.scenes);
    this.plenty = HOLDS.map((hold) =>
      left[hold] > 0 ? Math.max(1, ...thresholdsOf(setup.strategy, hold)) + OVERDRAFT : Number.POSITIVE_INFINITY,
    );
    laneBanks.fill(0);
  }

  hasPlenty(state: State): boolean {
    return HOLDS.some((hold, kind) => state[hold] === this.plenty[kind]);
  }

  /** Takes out of `after`, and returns, what a step from `before` pays into the bank or out of it. */
  bank(before: State, after: State): Banked {
    if (!this.hasPlenty(before) && HOLDS.every((hold, kind) => after[hold] <= this.plenty[kind])) return NONE_BANKED;
    this.inUse = true;
    return HOLDS.map((hold, kind) => {
      const plenty = this.plenty[kind];
      const banked = before[hold] === plenty || after[hold] > plenty ? after[hold] - plenty : 0;
      after[hold] -= banked;
      return banked;
    });
  }
}

export function bankedTogether(first: Banked, second: Banked): Banked {
  return second === NONE_BANKED ? first : first.map((amount, kind) => amount + second[kind]);
}

export function maySpendMore(banked: Banked): boolean {
  return banked === NONE_BANKED || banked.every((amount) => amount > -OVERDRAFT);
}

export function noteRunBanks(run: number, banked: Banked): void {
  for (let kind = 0; kind < KINDS; kind++) runBanks[KINDS * run + kind] = banked[kind];
}

/** Adds what a run banks to a lane's bank, `times` over. Negative if that leaves it overdrawn. */
export function bankRun(lane: number, run: number, times: number): number {
  let signs = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    laneBanks[KINDS * lane + kind] += times * runBanks[KINDS * run + kind];
    signs |= laneBanks[KINDS * lane + kind];
  }
  return signs;
}

export function deposit(lane: number, banked: Banked): void {
  for (let kind = 0; kind < KINDS; kind++) laneBanks[KINDS * lane + kind] += banked[kind];
}

/** Empties a lane's overdrawn banks. Returns what it owed, as one number for `afterPaying`. */
export function callInDebts(lane: number): number {
  let debts = 0;
  for (let kind = KINDS - 1; kind >= 0; kind--) {
    const owed = Math.max(0, -laneBanks[KINDS * lane + kind]);
    laneBanks[KINDS * lane + kind] += owed;
    debts = debts * (OVERDRAFT + 1) + owed;
  }
  return debts;
}

export function afterPaying(debts: number, state: State): State {
  const paid = { ...state };
  let left = debts;
  for (const hold of HOLDS) {
    paid[hold] -= left % (OVERDRAFT + 1);
    left = Math.floor(left / (OVERDRAFT + 1));
  }
  return paid;
}

/** Gives a lane the bank that a campaign's first run leaves. */
export function openBank(lane: number, run: number): void {
  for (let kind = 0; kind < KINDS; kind++) laneBanks[KINDS * lane + kind] = runBanks[KINDS * run + kind];
}

export function copyBank(from: number, to: number): void {
  laneBanks.copyWithin(KINDS * to, KINDS * from, KINDS * (from + 1));
}
