import { formulaOf } from "../../dice/amount.ts";
import type { Rules, Table } from "../../rules/rules-schema.ts";
import type { Setup } from "../../rules/setup.ts";
import type { Offer, Question } from "./question.ts";

/** Names a table, and in the port its strength, that no effect refers to. */
const FIRST_PHENOMENON = "first phenomenon";

/**
 * A campaign of rolls really made, one after another. Each has a session to itself, so that conditions lift
 * between them, while exhaustion and damage stay. Hold is never spent, so it is dropped.
 */
export function rollsInARow({ stage, need, start }: Question, { action }: Offer, rolls: number): Setup {
  const { variant, rules, build } = stage;
  return {
    variant,
    rules: rolls === 1 ? rules : { ...rules, healing: "never", port: { ...rules.port, holdLapses: "scene" } },
    campaign: { sessions: rolls, scenes: 1, needs: [{ ...need, chance: 1 }], rest: "never" },
    build: { ...build, advances: {} },
    strategy: [{ action }],
    start,
  };
}

/** The same rolls, ended by the first phenomenon: its mean count of phenomena is the chance of at least one. */
export function rollsUntilPhenomenon(question: Question, offer: Offer, rolls: number): Setup {
  const setup = rollsInARow(question, offer, rolls);
  const { rules } = setup;
  const { port, wild } = rules;
  const { plan, action } = offer;
  if (plan.type === "wild") {
    const tables = { ...wild.tables, [FIRST_PHENOMENON]: lastStraw(rules, 1) };
    return { ...setup, rules: { ...rules, wild: { ...wild, perilTable: FIRST_PHENOMENON, tables } } };
  }
  const standIn = {
    strengths: { ...port.strengths, [FIRST_PHENOMENON]: port.strengths[plan.strength] },
    ratings: { 1: { [FIRST_PHENOMENON]: plan.tier } },
    tables: { ...port.tables, [FIRST_PHENOMENON]: lastStraw(rules, formulaOf(port.dice).dice.sides) },
  };
  return {
    ...setup,
    rules: { ...rules, port: { ...port, ...standIn } },
    strategy: [{ action: { ...action, strength: FIRST_PHENOMENON } }],
  };
}

/** A table whose every face ends the campaign, by a cause that Fate cannot cancel. */
function lastStraw({ limits }: Rules, faces: number): Table {
  return { always: [], entries: { any: { roll: `1-${faces}`, effects: [{ insanity: limits.insanity }] } } };
}
