import { own } from "../common/collections.ts";
import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { isTypoOf, quote, unknownWord } from "../common/words.ts";
import type { Build, Campaign, WildBuild } from "../rules/psyker-schema.ts";
import type { Rules } from "../rules/rules-schema.ts";
import { campaignLength, expectedNeeds, type Stage, stagesOf } from "../rules/setup.ts";
import { NASCENT, VARIANTS } from "../rules/vocabulary.ts";
import { partsOfPower } from "../rules/wild-pool.ts";
import type { Reporter } from "./problems.ts";
import { nodeAt, type Path } from "./tree.ts";

export function checkCampaign(campaign: Campaign, report: Reporter): void {
  const length = campaignLength(campaign);
  if (length > LIMITS.needsPerCampaign) {
    report.error(
      `${formatCount(length)} is past the limit of ${formatCount(LIMITS.needsPerCampaign)} needs per campaign`,
    );
  }
  if (expectedNeeds(campaign) === 0) report.within("needs").error("the campaign expects no needs");
}

/** `report` stands at the build. */
export function checkBuild(build: Build, rules: Rules, campaign: Campaign, report: Reporter): void {
  for (const track of ["corruption", "insanity"] as const) {
    const limit = rules.limits[track];
    if (build[track] >= limit)
      report.within(track).error(`must start below the limit of ${limit}, not at ${build[track]}`);
  }
  if (!build.port && !build.wild) report.warn("has neither a port nor a wild block, so it plays no cell");
  checkAdvances(build, campaign, report);

  const endless = { ...campaign, sessions: Number.POSITIVE_INFINITY };
  const lowestRating = Number(Object.keys(rules.port.ratings)[0]);
  const stages = stagesOf({ variant: "wild", rules, build, campaign: endless });
  for (const stage of stages) {
    const at = locator(stage, stages, report);
    if (build.port && stage.build.psyRating < lowestRating) {
      at("psyRating").error(`must be at least ${lowestRating}, the lowest key of rules.port.ratings`);
    }
    if (!build.wild || !stage.build.wild) continue;
    checkWildBuild(stage.build.wild, rules, at);
    if (stage.firstSession <= campaign.sessions) checkNeededPowers(stage.build.wild, campaign, report);
  }
}

function checkAdvances(build: Build, { sessions }: Campaign, report: Reporter): void {
  for (const [session, advance] of Object.entries(build.advances)) {
    const here = report.within("advances", session);
    if (Number(session) > sessions) here.warn("comes after the campaign's last session");
    for (const variant of VARIANTS) {
      if (advance[variant] && !build[variant])
        here.within(variant).error(`the build has no ${variant} block to change`);
    }
  }
}

type Locator = (...path: Path) => Reporter;

/** Finds where one of a stage's values was last given: in an advance, or in the build itself. */
function locator({ firstSession }: Stage, stages: readonly Stage[], build: Reporter): Locator {
  return (...path) => {
    const gives = (stage: Stage): unknown =>
      stage.firstSession <= firstSession && nodeAt(build.node, ["advances", stage.firstSession, ...path]);
    const source = stages.findLast(gives);
    return source ? build.within("advances", source.firstSession, ...path) : build.within(...path);
  };
}

function checkWildBuild(wild: WildBuild, rules: Rules, at: Locator): void {
  const { grade, stats, skills, powers } = wild;
  const grades = [...Object.keys(rules.wild.grades), NASCENT];
  if (!grades.includes(grade)) at("wild", "grade").error(unknownWord("grade", grade, grades));
  if (stats.willpower === undefined) {
    const typo = Object.keys(stats).find((stat) => isTypoOf(stat, "willpower"));
    at("wild", "stats", ...(typo ? [typo] : [])).error(
      typo ? unknownWord("stat", typo, ["willpower"]) : "a wild build needs a willpower stat",
    );
  }
  for (const skill of Object.keys(skills).filter((name) => isTypoOf(name, "invocation"))) {
    at("wild", "skills", skill).warn('is not the skill that invokes; did you mean "invocation"?');
  }
  const holders = new Map<string, string>();
  for (const [name, power] of Object.entries(powers)) {
    const fault = whyNotPower(wild, power, holders.get(power));
    if (fault) at("wild", "powers", name).error(fault);
    holders.set(power, name);
  }
}

function whyNotPower({ stats, skills }: WildBuild, power: string, holder: string | undefined): string | undefined {
  const [stat, skill] = partsOfPower(power);
  if (own(stats, stat) === undefined) return unknownWord("stat", stat, Object.keys(stats));
  if (skill !== undefined && own(skills, skill) === undefined) return unknownWord("skill", skill, Object.keys(skills));
  return holder && `affinity lock: ${quote(holder)} already uses ${power}, and two powers may not share it`;
}

function checkNeededPowers({ powers }: WildBuild, { needs }: Campaign, build: Reporter): void {
  const names = Object.keys(powers);
  for (const [index, { power }] of needs.entries()) {
    if (names.length === 0 || power === undefined || own(powers, power)) continue;
    const whose = `for build ${quote(String(build.base.at(-1)))}`;
    build.at("campaign", "needs", index, "power").error(`${whose}, ${unknownWord("power", power, names)}`);
  }
}
