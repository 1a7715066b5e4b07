import type { Random } from "../../dice/random.ts";
import { type Counters, deathCounter, FATE_BURNED, lineCounter } from "../../metrics/counters.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import type { Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Setup } from "../../rules/setup.ts";
import type { Rule } from "../../rules/turn.ts";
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

/** Adds campaigns that burned this much Fate each, and ended for this cause or for none. */
export function tallyFates({ counts }: Tallies, burned: number, cause: Cause | null, campaigns: number): void {
  counts[FATE_BURNED] += burned * campaigns;
  if (cause) counts[deathCounter(cause)] += campaigns;
}

/** Plays campaigns die by die, unless `resolve` stands in for the dice, and adds them to the tallies. */
export function playPlainly(
  setup: Setup,
  counters: Counters,
  random: Random,
  campaigns: number,
  tallies: Tallies,
  resolve?: Rule<Plan, Outcome>,
): void {
  const engine = new DieByDie(setup, random, scorekeeper(counters, tallies.counts), resolve);
  for (let played = 0; played < campaigns; played++) {
    const { state, cause, session } = engine.playCampaign();
    tallies.corruption[state.corruption - setup.build.corruption]++;
    tallies.insanity[state.insanity - setup.build.insanity]++;
    if (cause) tallies.lostIn[session - 1]++;
    tallyFates(tallies, setup.build.fate - state.fate, cause, 1);
  }
}
