import type { Setup } from "./setup.ts";
import { DURATION, type State } from "./state.ts";
import { CONDITIONS, type Period } from "./vocabulary.ts";

type Calendar = Pick<Setup, "rules" | "campaign">;

/** Ends a scene, counted from 1 within its session. The last one ends the session too. */
export function endScene(calendar: Calendar, state: State, scene: number): void {
  endPeriod(calendar, state, "scene");
  if (scene === calendar.campaign.scenes) endPeriod(calendar, state, "session");
}

function endPeriod({ rules, campaign }: Calendar, state: State, period: Period): void {
  for (const condition of CONDITIONS) if (state[condition] === DURATION[period]) state[condition] = 0;
  if (rules.healing === period) state.damage = 0;
  if (campaign.rest === period) state.exhaustion = 0;
  const { holdLapses } = rules.port;
  if ((holdLapses === "rest" ? campaign.rest : holdLapses) === period) {
    state.minorHold = 0;
    state.majorHold = 0;
  }
}
