import type { State } from "../rules/state.ts";

/** Equal for equal states, and for no others. */
export function stateKey(state: State): string {
  return Object.values(state).join();
}
