import { own } from "../../common/collections.ts";
import { isTypoOf, quote, unknownWord } from "../../common/words.ts";
import { GAINS } from "../../metrics/catalogue.ts";
import { DEFAULT_RULES } from "../../rules/defaults.ts";
import type { Build, Campaign, WildBuild } from "../../rules/psyker-schema.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import { type Stage, stagesOf } from "../../rules/setup.ts";
import { NASCENT, VARIANTS } from "../../rules/vocabulary.ts";
import { partsOfPower } from "../../rules/wild-pool.ts";
import type { Reporter } from "../problems.ts";
import { nodeAt, type Path } from "../tree.ts";
import { willpowerDoubt } from "../willpower-scale.ts";
import { hardestNeeds } from "./campaign.ts";

/** What a build is played under. Errors elsewhere may leave the rules, or even their grades, unknown. */
export interface Setting {
  campaign: Campaign;
  rules?: Rules;
  grades?: string[];
}

/** `report` stands at the build. */
export function checkBuild(build: Build, { campaign, rules, grades }: Setting, report: Reporter): void {
  if (rules) checkStartingPoints(build, rules, report);
  if (!build.port && !build.wild) report.warn("has neither a port nor a wild block, so it plays no cell");
  checkAdvances(build, campaign, report);

  const endless = { ...campaign, sessions: Number.POSITIVE_INFINITY };
  const lowestRating = rules ? Number(Object.keys(rules.port.ratings)[0]) : 1;
  const stages = stagesOf({ variant: "wild", rules: rules ?? DEFAULT_RULES, build, campaign: endless });
  for (const stage of stages) {
    const at = locator(stage, stages, report);
    if (build.port && stage.build.psyRating < lowestRating) {
      at("psyRating").error(`must be at least ${lowestRating}, the lowest key of rules.port.ratings`);
    }
    const doubt = willpowerDoubt(stage.build.port?.willpower);
    if (doubt) at("port", "willpower").warn(doubt);
    if (!build.wild || !stage.build.wild) continue;
    checkWildBuild(stage.build.wild, grades && [...grades, NASCENT], at);
    if (stage.firstSession <= campaign.sessions) checkNeededPowers(stage.build.wild, campaign, report);
  }
}

function checkStartingPoints(build: Build, { limits }: Rules, report: Reporter): void {
  for (const track of GAINS.filter((gain) => build[gain] >= limits[gain])) {
    report.within(track).error(`must start below the limit of ${limits[track]}, not at ${build[track]}`);
  }
}

function checkAdvances(build: Build, { sessions }: Campaign, report: Reporter): void {
  for (const [session, advance] of Object.entries(build.advances)) {
    const here = report.within("advances", session);
    if (Number(session) > sessions) here.warn("comes after the campaign's last session");
    for (const variant of VARIANTS.filter((block) => advance[block] && !build[block])) {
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

function checkWildBuild(wild: WildBuild, grades: string[] | undefined, at: Locator): void {
  const { grade, stats, skills, powers } = wild;
  if (grades && !grades.includes(grade)) at("wild", "grade").error(unknownWord("grade", grade, grades));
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

function checkNeededPowers({ powers }: WildBuild, campaign: Campaign, build: Reporter): void {
  const names = Object.keys(powers);
  for (const [index, { power }] of hardestNeeds(campaign, build)) {
    if (names.length === 0 || power === undefined || own(powers, power)) continue;
    const whose = `for build ${quote(String(build.base.at(-1)))}`;
    build.at("campaign", "needs", index, "power").error(`${whose}, ${unknownWord("power", power, names)}`);
  }
}
