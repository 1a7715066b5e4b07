import { sum } from "../common/collections.ts";
import { mergeOver } from "../common/merge.ts";
import type { Build, Campaign } from "./psyker-schema.ts";
import type { Rules } from "./rules-schema.ts";
import type { Line } from "./strategy.ts";
import type { NeedKind, Variant } from "./vocabulary.ts";

/** All that an engine needs to play one cell: plain, checked data. */
export interface Setup {
  variant: Variant;
  rules: Rules;
  campaign: Campaign;
  build: Build;
  strategy: Line[];
  /** For a psyker met in the middle of play. */
  start?: { damage?: number; exhaustion?: number };
}

/** The psyker as they are built from one game session until the next advance. */
export interface Stage {
  firstSession: number;
  variant: Variant;
  rules: Rules;
  build: Build;
}

/** The stages that the campaign reaches, in order. */
export function stagesOf({ variant, rules, build, campaign }: Omit<Setup, "strategy">): Stage[] {
  const stages: Stage[] = [{ firstSession: 1, variant, rules, build }];
  // Whole-number keys iterate in rising order.
  for (const [session, advance] of Object.entries(build.advances)) {
    const firstSession = Number(session);
    if (firstSession > campaign.sessions) break;
    const advanced = mergeOver(stages[stages.length - 1].build, advance) as Build;
    if (firstSession === 1) stages.pop();
    stages.push({ firstSession, variant, rules, build: advanced });
  }
  return stages;
}

export function stageAt(stages: readonly Stage[], session: number): Stage {
  return stages.findLast((stage) => stage.firstSession <= session) ?? stages[0];
}

/** The most needs that one campaign can hold. */
export function campaignLength(campaign: Campaign): number {
  return campaign.sessions * campaign.scenes * campaign.needs.length;
}

/** The mean number of needs, of one kind or both, in a campaign played to its end. */
export function expectedNeeds(campaign: Campaign, kind?: NeedKind): number {
  const perScene = sum(campaign.needs.map((need) => (!kind || need.need === kind ? need.chance : 0)));
  return campaign.sessions * campaign.scenes * perScene;
}
