import type { Build, Campaign } from "../rules/psyker-schema.ts";
import { buildSchema } from "../rules/psyker-schema.ts";
import { type Rules, rulesSchema } from "../rules/rules-schema.ts";
import { checkBuild, checkCampaign } from "./check-build.ts";
import { checkRules } from "./check-rules.ts";
import { checkStrategy } from "./check-strategy.ts";
import { complete } from "./complete.ts";
import type { Reporter } from "./problems.ts";
import type { Strategy } from "./scenario.ts";
import { scenarioSchema, strategySchema } from "./scenario-schema.ts";
import { defaultOf, type Schema } from "./shape.ts";
import { entriesOf, namesIn } from "./tree.ts";

/** All that makes the cells of one sweep point, checked. */
export interface Parts {
  trials: number;
  seed: number;
  campaign: Campaign;
  rules: Rules;
  builds: Map<string, Build>;
  strategies: Map<string, Strategy>;
}

const { shape } = scenarioSchema;
const DEFAULT_CAMPAIGN = defaultOf(shape.campaign) as Campaign;

/** Completes and checks each part by itself, so that one part's error hides no other's. */
export function partsOf(report: Reporter): Parts | undefined {
  const { problems } = report;
  const trials = complete(shape.trials, report.within("trials"));
  const seed = complete(shape.seed, report.within("seed"));
  const campaign = report.within("campaign").node
    ? complete(shape.campaign, report.within("campaign"))
    : DEFAULT_CAMPAIGN;
  const rules = complete(rulesSchema, report.within("rules"));
  const builds = completeEach<Build>(buildSchema, report.within("builds"));
  const strategies = completeEach<Strategy>(strategySchema, report.within("strategies"));

  if (campaign) problems.once([campaign], () => checkCampaign(campaign, report.within("campaign")));
  if (rules) problems.once([rules], () => checkRules(rules, report.within("rules")));
  for (const [name, build] of builds) {
    const check = (): void =>
      rules && checkBuild(build, rules, campaign ?? DEFAULT_CAMPAIGN, report.within("builds", name));
    problems.once([build, rules, campaign], check);
  }
  const strengths = report.within("rules", "port", "strengths").node;
  for (const [name, strategy] of strategies) {
    const check = (): void =>
      checkStrategy(strategy, strengths && namesIn(strengths), report.within("strategies", name));
    problems.once([strategy, strengths], check);
  }
  if (trials === undefined || seed === undefined || !campaign || !rules) return undefined;
  return { trials, seed, campaign, rules, builds, strategies };
}

function completeEach<Value>(schema: Schema, report: Reporter): Map<string, Value> {
  const names = [...entriesOf(report.node).keys()];
  if (names.length === 0) report.error("is required, with at least one name under it");
  const values = names.map((name) => [name, complete(schema, report.within(name))] as [string, Value]);
  return new Map(values.filter(([, value]) => value !== undefined));
}
