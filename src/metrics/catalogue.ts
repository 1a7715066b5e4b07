import { range, unique } from "../common/collections.ts";
import { becomesPact, PACT, tablesOf } from "../rules/effects.ts";
import { type Reach, reachOf } from "../rules/reach.ts";
import type { Effect } from "../rules/rules-schema.ts";
import { expectedNeeds, type Setup } from "../rules/setup.ts";
import { CAUSES, NEED_KINDS, TRACKS, type Track } from "../rules/vocabulary.ts";

/**
 * probability: of a whole campaign. share: of the needs in a full campaign. rate: per roll.
 * mean: per campaign. percentile: of the gain in one campaign.
 */
export type MetricKind = "probability" | "share" | "rate" | "mean" | "percentile";

export const PERCENTILES = [50, 90, 99] as const;
export const GAINS = ["corruption", "insanity"] as const;
export type Gain = (typeof GAINS)[number];

const CATALOGUE: readonly [pattern: RegExp, kind: MetricKind, label: string][] = [
  [/^death$/, "probability", "Death"],
  [/^death\.(.+)$/s, "probability", "Death by $1"],
  [/^survival\.(.+)$/s, "probability", "Survival to the end of session $1"],
  [/^rolls$/, "mean", "Rolls"],
  [/^met$/, "mean", "Needs met"],
  [/^delivery$/, "share", "Delivery"],
  [/^delivery\.(.+)$/s, "share", "Delivery of $1 needs"],
  [/^tier\.(.+)$/s, "rate", "Rolls ending in $1"],
  [/^phenomenon$/, "rate", "Rolls with a phenomenon"],
  [/^phenomenon\.(.+)$/s, "rate", "$1 per roll"],
  [/^hazard\.(.+)$/s, "mean", "Hazard: $1"],
  [/^corruption\.bought$/, "mean", "Corruption paid to internalise"],
  [/^corruption$/, "mean", "Corruption gained"],
  [/^insanity$/, "mean", "Insanity gained"],
  [/^(corruption|insanity)\.p(\d+)$/, "percentile", "$2th percentile of $1 gained"],
  [/^damage$/, "mean", "Damage taken"],
  [/^ally\.(.+)$/s, "mean", "Ally's $1"],
  [/^fateBurned$/, "mean", "Fate burned"],
];

export function isMetric(name: string): boolean {
  return CATALOGUE.some(([pattern]) => pattern.test(name));
}

export function describeMetric(name: string): { kind: MetricKind; label: string } {
  const row = CATALOGUE.find(([pattern]) => pattern.test(name));
  if (!row) throw new Error(`No metric is named ${name}`);
  return { kind: row[1], label: name.replace(row[0], row[2]) };
}

export function entryMetric(table: string, entry: string): string {
  return `phenomenon.${table}.${entry}`;
}

/** Every metric that the cell's rules can produce, in report order. */
export function metricsOf(setup: Setup): string[] {
  const { campaign, build, strategy } = setup;
  const reach = reachOf(setup);
  const onAllies = reach.effects.filter(({ who = "self" }) => who !== "self");
  return [
    "death",
    ...CAUSES.map((cause) => `death.${cause}`),
    ...range(1, campaign.sessions).map((session) => `survival.${session}`),
    "rolls",
    "met",
    "delivery",
    ...NEED_KINDS.filter((kind) => expectedNeeds(campaign, kind) > 0).map((kind) => `delivery.${kind}`),
    ...reach.tiers.map((tier) => `tier.${tier}`),
    "phenomenon",
    ...entryMetrics(setup, reach),
    ...unique(reach.effects.flatMap((effect) => hazardOf(setup, effect) ?? [])).map((name) => `hazard.${name}`),
    ...GAINS.flatMap((gain) => [gain, ...PERCENTILES.map((percent) => `${gain}.p${percent}`)]),
    ...(strategy.some(({ action }) => action.internalise) ? ["corruption.bought"] : []),
    "damage",
    ...TRACKS.filter((track) => onAllies.some((effect) => adds(effect, track))).map((track) => `ally.${track}`),
    ...(build.fate > 0 ? ["fateBurned"] : []),
  ];
}

function entryMetrics(setup: Setup, reach: Reach): string[] {
  return Object.entries(tablesOf(setup)).flatMap(([table, { entries }]) =>
    Object.keys(entries)
      .filter((entry) => reach.entries.get(table)?.has(entry))
      .map((entry) => entryMetric(table, entry)),
  );
}

function hazardOf(setup: Setup, { hazard, lost }: Effect): string | undefined {
  return lost && becomesPact(setup, lost) ? PACT : hazard;
}

function adds(effect: Effect, track: Track): boolean {
  return effect[track] !== undefined || (track === "damage" && effect.fall !== undefined);
}
