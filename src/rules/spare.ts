import { HOLD, hopelessExhaustion } from "./port.ts";
import { expectedNeeds, type Setup, stagesOf } from "./setup.ts";
import type { State } from "./state.ts";
import { thresholdsOf } from "./strategy.ts";
import { NEED_KINDS } from "./vocabulary.ts";

/**
 * Hold that nothing can spend, and exhaustion past the point where every roll misses, matter only as far as the
 * strategy counts them. Returns a function that drops the rest, so that an engine need not tell such states apart.
 */
export function spareDropper(setup: Setup): (state: State) => void {
  const { variant, campaign, strategy } = setup;
  if (variant !== "port") return () => {};
  const spends = strategy.some(({ action }) => action.spendHold !== false);
  const unspent = NEED_KINDS.filter((kind) => !spends || expectedNeeds(campaign, kind) === 0);
  const caps = [
    ...unspent.map((kind) => ({ field: HOLD[kind], useful: 0 })),
    { field: "exhaustion" as const, useful: Math.max(...stagesOf(setup).map(hopelessExhaustion)) },
  ].map(({ field, useful }) => ({ field, most: Math.max(useful, ...thresholdsOf(strategy, field)) }));
  return (state) => {
    for (const { field, most } of caps) state[field] = Math.min(state[field], most);
  };
}
