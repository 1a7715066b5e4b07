import { InputError, orRefusal } from "../common/errors.ts";
import { DEFAULT_RULES } from "../rules/defaults.ts";
import type { Rules } from "../rules/rules-schema.ts";
import { RULINGS, type Ruling } from "../rules/rulings.ts";
import type { Work } from "../runner/runner.ts";
import { type Cell, type CellName, formatValue } from "../scenario/cell.ts";
import { isSameRule, ruleAt } from "../scenario/rulings-in-force.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { changesInPairs, type MetricChange } from "./changes/metrics.ts";
import { pairCells } from "./changes/pairs.ts";
import { rankable } from "./changes/size.ts";

/** In the order in which they rank a ruling. */
export const RANKED_METRICS = ["death", "delivery", "corruption"] as const;
export type RankedMetric = (typeof RANKED_METRICS)[number];

/** One other reading of one ruling. */
export interface Reading {
  ruling: Ruling;
  value: unknown;
  /** The scenario's own reading, which this one replaces. */
  inForce: unknown;
}

export interface RulingEffect {
  reading: Reading;
  cell: CellName;
  changes: Record<RankedMetric, MetricChange>;
}

export interface RulingRanking {
  /** One for each reading and cell, the largest first. */
  effects: RulingEffect[];
  skipped: (Reading & { reason: string })[];
  /** Whether the scenario has a sweep, which was left out. */
  ignoredSweep: boolean;
}

export async function rankRulings(work: Work, swept: Scenario): Promise<RulingRanking> {
  const scenario = swept.with({ ignoreSweep: true });
  const skipped: RulingRanking["skipped"] = [];
  const trials: { reading: Reading; pair: [Cell, Cell] }[] = [];
  for (const reading of readingsOf(scenario.settings.rules)) {
    const flipped = orRefusal(() => flip(scenario, reading));
    if (flipped instanceof InputError) skipped.push({ ...reading, reason: flipped.message.split("\n")[0] });
    else trials.push(...pairCells(scenario.cells, flipped.cells).map((pair) => ({ reading, pair })));
  }
  const pairs = trials.map(({ pair }) => pair);
  const changes = await changesInPairs(work, pairs, RANKED_METRICS);
  const effects = trials.map(({ reading, pair }, index): RulingEffect => {
    const [death, delivery, corruption] = changes[index];
    return { reading, cell: pair[0], changes: { death, delivery, corruption } };
  });
  return { effects: effects.sort(largerFirst), skipped, ignoredSweep: Object.keys(swept.settings.sweep).length > 0 };
}

/** Each alternative, or the default in place of one that the rules already use. */
function readingsOf(rules: Rules): Reading[] {
  return RULINGS.flatMap((ruling) => {
    const [inForce, byDefault] = [ruleAt(rules, ruling.key), ruleAt(DEFAULT_RULES, ruling.key)];
    return ruling.alternatives.map((value) => ({
      ruling,
      value: isSameRule(value, inForce) ? byDefault : value,
      inForce,
    }));
  });
}

function flip(scenario: Scenario, { ruling, value, inForce }: Reading): Scenario {
  if (inForce === undefined) throw new InputError("the house rules have deleted it");
  return scenario.with({ set: [`rules.${ruling.key}=${formatValue(value)}`] });
}

function largerFirst(one: RulingEffect, other: RulingEffect): number {
  const size = ({ changes }: RulingEffect, metric: RankedMetric): number =>
    rankable(Math.abs(changes[metric].change.value));
  return RANKED_METRICS.reduce((order, metric) => order || size(other, metric) - size(one, metric), 0);
}
