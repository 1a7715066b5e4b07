import { expect } from "vitest";
import { mergeOver } from "../../src/common/merge.ts";
import { DEFAULT_RULES } from "../../src/rules/defaults.ts";
import { applyEffect } from "../../src/rules/effects.ts";
import { checkLoss } from "../../src/rules/loss.ts";
import { planNeed, resolvePlan } from "../../src/rules/need.ts";
import { applyOutcome, combine, NOTHING } from "../../src/rules/outcome.ts";
import type { Stage } from "../../src/rules/setup.ts";
import { startingState } from "../../src/rules/state.ts";
import type { Happening, Turn } from "../../src/rules/turn.ts";

const BUILD = {
  psyRating: 2,
  wounds: 11,
  soak: 3,
  fate: 0,
  corruption: 0,
  insanity: 0,
  advances: {},
  port: { willpower: 1 },
  wild: { grade: "epsilon", stats: { willpower: 32 }, skills: {}, powers: {}, focus: false },
};

/**
 * Runs `action` on a Turn whose dice are the script, such as "d10=4 2d10=11 5d10h=7 25%=yes".
 * Fails if the rules ask for other dice, for more, or for fewer.
 */
export function withScript(stage: Stage, script: string, action) {
  const rolls = script.split(" ").filter(Boolean);
  const notes: Happening[] = [];
  const answer = (asked: string) => {
    const [scripted, shown] = rolls.shift()?.split("=") ?? ["no more rolls"];
    expect(asked, "the roll that the rules ask for").toBe(scripted);
    return shown;
  };
  const turn: Turn = {
    stage,
    roll: ({ count, sides, keep }) =>
      Number(answer(`${count > 1 ? count : ""}d${sides}${keep === "sum" ? "" : keep[0]}`)),
    happens: (probability) => answer(`${probability * 100}%`) === "yes",
    note: (happening) => notes.push(happening),
    play: (rule, subject) => rule(turn, subject),
    apply: (effects) => effects.reduce((so, effect) => combine(stage, so, applyEffect(turn, effect)), NOTHING),
  };
  const result = action(turn);
  expect(rolls, "rolls that the rules never asked for").toEqual([]);
  return { result, notes };
}

/** A psyker under the default rules, with `rules`, `build` and `state` laid over the usual. */
export function psykerOf(variant, { rules = {}, build = {}, state: changes = {} } = {}) {
  const stage = { firstSession: 1, variant, rules: mergeOver(DEFAULT_RULES, rules), build: mergeOver(BUILD, build) };
  const state = { ...startingState(stage), ...changes };

  const settle = (script, resolve) => {
    const { result: outcome, notes } = withScript(stage, script, resolve);
    applyOutcome(stage, state, outcome);
    return { ...tell(notes), loss: checkLoss(stage, state, outcome.lost) };
  };
  return {
    stage,
    state,
    /** Plays one need from the action to the loss check. */
    face(action, script = "", need = {}) {
      const plan = planNeed(stage, state, { need: "minor", chance: 1, difficulty: 0, ...need }, action);
      return settle(script, (turn) => resolvePlan(turn, plan));
    },
    /** Applies effects as if one roll had brought them. */
    suffer: (effects, script = "") => settle(script, (turn) => turn.apply(effects)),
  };
}

function tell(notes: Happening[]) {
  const all = (type) => notes.filter((note) => note.type === type);
  const points = (who) => {
    const totals = {};
    for (const note of all("points"))
      if (note.who === who) totals[note.track] = (totals[note.track] ?? 0) + note.amount;
    return totals;
  };
  return {
    met: all("met").length === 1,
    rolls: all("rolled").length,
    tier: all("rolled")[0]?.tier,
    target: all("rolled")[0]?.target,
    threshold: all("threshold")[0]?.threshold,
    phenomena: all("phenomenon").length,
    entries: all("entry").map(({ table, entry }) => `${table}.${entry}`),
    hazards: all("hazard").map(({ name }) => name),
    bought: all("bought")[0]?.amount ?? 0,
    self: points("self"),
    ally: points("ally"),
  };
}
