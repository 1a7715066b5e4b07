import type { Random } from "../../dice/random.ts";
import { type Counters, deathCounter, FATE_BURNED, lineCounter } from "../../metrics/counters.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import type { Build } from "../../rules/psyker-schema.ts";
import type { Setup } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import type { Cause } from "../../rules/vocabulary.ts";
import { DieByDie, type Witness } from "./campaign.ts";

/** A witness that keeps count. */
export function scorekeeper(counters: Counters, counts: Float64Array): Witness {
  const add = (counter: number, amount: number): void => {
    counts[counter] += amount;
  };
  return {
    needArose: (_moment, _index, _state, line) => add(lineCounter(line), 1),
    happened: (happening) => counters.count(happening, add),
  };
}

export function tallyEnding(tallies: Tallies, build: Build, state: State, cause: Cause | null, session: number): void {
  tallies.corruption[state.corruption - build.corruption]++;
  tallies.insanity[state.insanity - build.insanity]++;
  tallies.counts[FATE_BURNED] += build.fate - state.fate;
  if (cause) {
    tallies.counts[deathCounter(cause)]++;
    tallies.lostIn[session - 1]++;
  }
}

/** Plays campaigns die by die, and adds them to the tallies. */
export function playPlainly(
  setup: Setup,
  counters: Counters,
  random: Random,
  campaigns: number,
  tallies: Tallies,
): void {
  const engine = new DieByDie(setup, random, scorekeeper(counters, tallies.counts));
  for (let played = 0; played < campaigns; played++) {
    const { state, cause, session } = engine.playCampaign();
    tallyEnding(tallies, setup.build, state, cause, session);
  }
}
