import { range } from "../common/collections.ts";
import { formulaOf } from "../dice/amount.ts";
import { tablesOf } from "./effects.ts";
import { planNeed } from "./need.ts";
import type { PortRoll } from "./plan.ts";
import type { Effect } from "./rules-schema.ts";
import { type Setup, stageAt, stagesOf } from "./setup.ts";
import { DURATION, startingState } from "./state.ts";
import { chooseLine } from "./strategy.ts";
import { facesOf } from "./tables.ts";
import { degreesTier, MOST_DEGREES } from "./wild.ts";

/** What a cell's rules can bring about. It may list what cannot happen, but never omits what can. */
export interface Reach {
  /** From worst to best. */
  tiers: string[];
  /** The names of the entries that can come up, by table. */
  entries: Map<string, Set<string>>;
  effects: Effect[];
}

export function reachOf(setup: Setup): Reach {
  const { port, wild } = setup.rules;
  if (setup.variant === "wild") {
    const reach = emptyReach(["miss", ...range(0, MOST_DEGREES).map(degreesTier)]);
    follow(setup, reach, [...wild.onMiss, { table: wild.perilTable }]);
    return reach;
  }
  const rolls = portRolls(setup, 0);
  const reach = emptyReach([]);
  for (const roll of rolls) followPortRoll(setup, reach, roll);
  if (reach.effects.some((effect) => effect.condition === "pushOnly")) {
    const forced = portRolls(setup, DURATION.scene);
    for (const roll of forced) followPortRoll(setup, reach, roll);
    rolls.push(...forced);
  }
  const offered = Object.keys(port.tiers).filter((tier) => rolls.some((roll) => roll.tier === tier));
  return { ...reach, tiers: ["miss", ...(port.partial ? ["partial"] : []), ...offered] };
}

function emptyReach(tiers: string[]): Reach {
  return { tiers, entries: new Map(), effects: [] };
}

function portRolls(setup: Setup, pushOnly: number): PortRoll[] {
  const state = { ...startingState(setup), pushOnly };
  const needs = new Map(setup.campaign.needs.map((need) => [need.need, need]));
  const actions = new Map(setup.strategy.map(({ action }) => [action.strength, action]));
  const rolls = new Map<string, PortRoll>();
  for (const stage of stagesOf(setup)) {
    for (const need of needs.values()) {
      for (const action of actions.values()) {
        const plan = planNeed(stage, state, need, action);
        if (plan.type === "port") rolls.set(JSON.stringify([plan.strength, plan.tier, plan.need]), plan);
      }
    }
  }
  return [...rolls.values()];
}

function followPortRoll(setup: Setup, reach: Reach, { strength, tier, need }: PortRoll): void {
  const { port } = setup.rules;
  const { onRoll, onMiss, phenomenon } = port.strengths[strength];
  const rewards = port.tiers[tier][need]?.effects ?? [];
  follow(setup, reach, [...onRoll, ...rewards, ...(port.partial?.effects ?? []), ...port.onMiss, ...onMiss]);
  if (phenomenon !== "never") followTable(setup, reach, strength, formulaOf(port.dice).dice.sides);
}

function follow(setup: Setup, reach: Reach, effects: readonly Effect[]): void {
  for (const effect of effects) {
    reach.effects.push(effect);
    if (effect.table !== undefined) followTable(setup, reach, effect.table);
  }
}

function followTable(setup: Setup, reach: Reach, name: string, highestFace?: number): void {
  const table = tablesOf(setup)[name];
  let seen = reach.entries.get(name);
  if (!seen) {
    seen = new Set();
    reach.entries.set(name, seen);
    follow(setup, reach, table.always);
  }
  for (const entry of facesOf(table).slice(0, highestFace)) {
    if (seen.has(entry)) continue;
    seen.add(entry);
    follow(setup, reach, table.entries[entry].effects);
  }
}

/** Why a cell never rolls, or undefined if it can. Until a first roll the state stands still, so this is exact. */
export function whyNeverRolls(setup: Setup): string | undefined {
  const { campaign, strategy } = setup;
  const stages = stagesOf(setup);
  const state = startingState(setup);
  const reasons = new Set<string>();
  for (let session = 1; session <= campaign.sessions; session++) {
    const stage = stageAt(stages, session);
    for (let scene = 1; scene <= campaign.scenes; scene++) {
      for (const need of campaign.needs.filter(({ chance }) => chance > 0)) {
        const moment = { session, scene, psyRating: stage.build.psyRating, need: need.need };
        const plan = planNeed(stage, state, need, strategy[chooseLine(strategy, state, moment)].action);
        if (plan.type !== "idle") return undefined;
        reasons.add(plan.reason);
      }
    }
  }
  return [...reasons].join("; ");
}
