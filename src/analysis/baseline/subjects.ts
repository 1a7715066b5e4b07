import { planNeed } from "../../rules/need.ts";
import type { Need } from "../../rules/psyker-schema.ts";
import { type Stage, stagesOf } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import type { Action } from "../../rules/strategy.ts";
import { type Cell, cellLabel, type Point } from "../../scenario/cell.ts";
import { sortKeys } from "../changes/tree.ts";
import type { Section } from "./format.ts";

/** The cells whose odds a baseline holds, under the labels that it files them by. */
export type Subjects = Record<Section, Map<string, Cell>>;

export function subjectsOf(cells: readonly Cell[]): Subjects {
  return {
    campaigns: new Map(cells.map((cell) => [labelOf(cell, quoted(cell.strategy)), cell])),
    rolls: new Map(cells.flatMap(singleRolls)),
  };
}

/** Each roll that a cell's strategy can call for, as a campaign of one need. */
function singleRolls(cell: Cell): [label: string, cell: Cell][] {
  const { variant, campaign, strategy } = cell.setup;
  const needs = new Map(campaign.needs.map((need) => [variant === "port" ? portNeed(need) : wildNeed(need), need]));
  const acting = strategy.map(({ action }) => action).filter(({ skip }) => !skip);
  const actions = new Map(acting.map((action) => [describeAction(action), action]));
  const state = startingState(cell.setup);
  return stagesOf(cell.setup).flatMap((stage) =>
    [...actions].flatMap(([choice, action]) =>
      [...needs]
        .filter(([, need]) => planNeed(stage, state, need, action).type !== "idle")
        .map(([occasion, need]): [string, Cell] => {
          const since = stage.firstSession > 1 ? `from session ${stage.firstSession}` : "";
          return [labelOf(cell, phrase(choice, occasion, since)), oneRoll(cell, stage, need, action)];
        }),
    ),
  );
}

function oneRoll(cell: Cell, { variant, rules, build }: Stage, need: Need, action: Action): Cell {
  const campaign = { ...cell.setup.campaign, sessions: 1, scenes: 1, needs: [{ ...need, chance: 1 }] };
  const setup = { variant, rules, campaign, build: { ...build, advances: {} }, strategy: [{ action }] };
  return { ...cell, strategy: describeAction(action), setup };
}

function describeAction({ strength, dice, internalise, invoke }: Action): string {
  if (strength !== undefined) return quoted(strength);
  return phrase(`dice ${dice}`, internalise ? `internalise ${internalise}` : "", invoke ? "invoke" : "");
}

function portNeed({ need }: Need): string {
  return `${need} need`;
}

function wildNeed({ power, difficulty }: Need): string {
  return phrase(power === undefined ? "" : `power ${quoted(power)}`, difficulty ? `difficulty ${difficulty}` : "");
}

function phrase(...parts: string[]): string {
  return parts.filter(Boolean).join(", ");
}

function labelOf({ variant, build, point }: Cell, strategy: string): string {
  return cellLabel({ variant, build: quoted(build), strategy, point: sortKeys(point) as Point });
}

/** A name that could pass for a label's own punctuation goes in quotes, so that no two cells share a label. */
function quoted(name: string): string {
  return /[/(),"]/.test(name) ? JSON.stringify(name) : name;
}
