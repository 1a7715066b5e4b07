import { HOLD } from "./port.ts";
import { expectedNeeds, type Setup } from "./setup.ts";
import type { State } from "./state.ts";
import { thresholdsOf } from "./strategy.ts";
import { NEED_KINDS } from "./vocabulary.ts";

/**
 * Hold that nothing can spend matters only as far as the strategy counts it.
 * Returns a function that drops the rest, so that an engine need not tell such states apart.
 */
export function spareHoldDropper({ campaign, strategy }: Setup): (state: State) => void {
  const spends = strategy.some(({ action }) => action.spendHold !== false);
  const caps = NEED_KINDS.filter((kind) => !spends || expectedNeeds(campaign, kind) === 0).map((kind) => ({
    hold: HOLD[kind],
    most: Math.max(0, ...thresholdsOf(strategy, HOLD[kind])),
  }));
  return (state) => {
    for (const { hold, most } of caps) state[hold] = Math.min(state[hold], most);
  };
}
