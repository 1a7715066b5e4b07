import { formatCount } from "../../common/format.ts";
import { LIMITS } from "../../common/limits.ts";
import type { Campaign, Need } from "../../rules/psyker-schema.ts";
import { campaignLength, expectedNeeds } from "../../rules/setup.ts";
import type { Reporter } from "../problems.ts";

export function checkCampaign(campaign: Campaign, report: Reporter): void {
  const length = campaignLength(campaign);
  if (length > LIMITS.needsPerCampaign) {
    report.error(
      `${formatCount(length)} is past the limit of ${formatCount(LIMITS.needsPerCampaign)} needs per campaign`,
    );
  }
  if (expectedNeeds(campaign) === 0) report.within("needs").error("the campaign expects no needs");
}

/** For each power that the campaign calls for, the need that takes the most dice, and its index. */
export function hardestNeeds({ needs }: Campaign, { problems }: Reporter): [index: number, need: Need][] {
  return problems.once([needs], () => {
    const easiestFirst = [...needs.entries()].sort(([, a], [, b]) => b.difficulty - a.difficulty);
    return [...new Map(easiestFirst.map((entry) => [entry[1].power, entry])).values()];
  });
}
