import type * as z from "zod";
import { type Build, buildSchema, type Campaign } from "../rules/psyker-schema.ts";
import { type Rules, rulesSchema } from "../rules/rules-schema.ts";
import { checkBuild } from "./checks/build.ts";
import { checkCampaign } from "./checks/campaign.ts";
import { checkRules } from "./checks/rules.ts";
import { checkStrategy } from "./checks/strategy.ts";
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
  if (campaign) problems.once([campaign], () => checkCampaign(campaign, report.within("campaign")));
  if (rules) problems.once([rules], () => checkRules(rules, report.within("rules")));

  // Names come from the tree, so that they can be checked even when the rules have errors.
  const grades = report.within("rules", "wild", "grades").node;
  const strengths = report.within("rules", "port", "strengths").node;
  const setting = { rules, campaign: campaign ?? DEFAULT_CAMPAIGN, grades: grades && namesIn(grades) };
  const builds = readEach(buildSchema, report.within("builds"), [rules, campaign], (build, here) =>
    checkBuild(build, setting, here),
  );
  const strategies = readEach(strategySchema, report.within("strategies"), [strengths], (strategy, here) =>
    checkStrategy(strategy, strengths && namesIn(strengths), here),
  );
  if (trials === undefined || seed === undefined || !campaign || !rules) return undefined;
  return { trials, seed, campaign, rules, builds, strategies };
}

/** The values under a map of names, each checked once for as long as `dependsOn` stays the same. */
function readEach<Type extends Schema>(
  schema: Type,
  report: Reporter,
  dependsOn: unknown[],
  check: (value: z.output<Type>, report: Reporter) => void,
): Map<string, z.output<Type>> {
  const { problems, node } = report;
  return problems.once([schema, node, ...dependsOn], () => {
    if (entriesOf(node).size === 0) report.error("is required, with at least one name under it");
    const values = new Map<string, z.output<Type>>();
    for (const name of entriesOf(node).keys()) {
      const value = complete(schema, report.within(name));
      if (value === undefined) continue;
      problems.once([value, ...dependsOn], () => check(value, report.within(name)));
      values.set(name, value);
    }
    return values;
  });
}
