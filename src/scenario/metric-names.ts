import { range } from "../common/collections.ts";
import { entryMetric, GAINS, PERCENTILES } from "../metrics/catalogue.ts";
import { PACT } from "../rules/effects.ts";
import type { Rules } from "../rules/rules-schema.ts";
import { CAUSES, NEED_KINDS, TRACKS, VARIANTS } from "../rules/vocabulary.ts";
import { degreesTier, MOST_DEGREES } from "../rules/wild.ts";
import { hazardsOf } from "./effect-lists.ts";

const OF_ANY_RULES = [
  "death",
  ...CAUSES.map((cause) => `death.${cause}`),
  "rolls",
  "met",
  "delivery",
  ...NEED_KINDS.map((kind) => `delivery.${kind}`),
  ...["miss", "partial", ...range(0, MOST_DEGREES).map(degreesTier)].map((tier) => `tier.${tier}`),
  "phenomenon",
  `hazard.${PACT}`,
  ...GAINS.flatMap((gain) => [gain, ...PERCENTILES.map((percent) => `${gain}.p${percent}`)]),
  "corruption.bought",
  "damage",
  ...TRACKS.map((track) => `ally.${track}`),
  "fateBurned",
];

/** Every metric that the game has under any of these rules, whether or not a given cell can produce it. */
export function gameMetrics(allRules: Iterable<Rules>, sessions: number): Set<string> {
  const metrics = new Set([...OF_ANY_RULES, ...range(1, sessions).map((session) => `survival.${session}`)]);
  for (const rules of allRules) {
    for (const tier of Object.keys(rules.port.tiers)) metrics.add(`tier.${tier}`);
    for (const hazard of hazardsOf(rules)) metrics.add(`hazard.${hazard}`);
    for (const [table, { entries }] of VARIANTS.flatMap((variant) => Object.entries(rules[variant].tables))) {
      for (const entry of Object.keys(entries)) metrics.add(entryMetric(table, entry));
    }
  }
  return metrics;
}
