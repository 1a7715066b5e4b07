import { remember } from "../../common/collections.ts";
import { Random } from "../../dice/random.ts";
import { campaignLength } from "../../rules/setup.ts";
import type { Line } from "../../rules/strategy.ts";
import { DieByDie } from "../replay/campaign.ts";
import { stateKey } from "../state-key.ts";
import type { Probe } from "./backward.ts";
import { FEATURES, type Feature, featureValue } from "./boxes.ts";
import type { Oracle } from "./optimum.ts";
import type { Problem } from "./problem.ts";

/** A decision that some strategy met, and what each action would have cost against the best play. */
export interface Lesson {
  /** By `featuresOf`. */
  features: number[];
  /** By action, weighted by how often the decision comes up in a campaign. */
  regrets: number[];
}

interface Visit extends Probe {
  time: number;
  features: number[];
  weight: number;
}

const NEEDS_WATCHED = 12_000;

/** A gain that cannot matter is not offered, so that no line mentions it. */
export function featuresOf(problem: Problem): Feature[] {
  return FEATURES.filter(
    (feature) => (feature !== "corruption" && feature !== "insanity") || problem[feature].followed,
  );
}

/**
 * Watches strategies play, and has the oracle value every action in each state that they meet.
 * A strategy's gap to the optimum is exactly the sum of its regrets along its own way.
 */
export function lessonsFrom(oracle: Oracle, deathCost: number, strategies: readonly Line[][], seed: string): Lesson[] {
  const visits = watch(oracle.problem, strategies, new Random(seed));
  const byTime = Map.groupBy(visits, ({ time }) => time);
  oracle.valueProbes(deathCost, (time) => byTime.get(time) ?? []);
  return visits.flatMap(({ features, scores, weight }) => {
    const best = Math.max(...scores);
    const regrets = scores.map((score) => weight * (best - score));
    return regrets.some((regret) => regret > 0) ? [{ features, regrets }] : [];
  });
}

function watch(problem: Problem, strategies: readonly Line[][], random: Random): Visit[] {
  const { setup, menus } = problem;
  const { build, campaign } = setup;
  const features = featuresOf(problem);
  const campaigns = Math.ceil(NEEDS_WATCHED / campaignLength(campaign) / strategies.length);
  const visits = new Map<string, Visit>();
  for (const strategy of strategies) {
    const engine = new DieByDie({ ...setup, strategy }, random, {
      needArose(moment, index, state) {
        const time = ((moment.session - 1) * campaign.scenes + moment.scene - 1) * campaign.needs.length + index;
        const [corruption, insanity] = (["corruption", "insanity"] as const).map((gain) =>
          problem[gain].followed ? state[gain] - build[gain] : 0,
        );
        const atStart = { ...state, corruption: build.corruption, insanity: build.insanity };
        const visit = remember(visits, `${time} ${corruption} ${insanity} ${stateKey(atStart)}`, () => ({
          time,
          site: menus.sites.siteOf(atStart),
          corruption,
          insanity,
          features: features.map((feature) => featureValue(feature, state, moment)),
          scores: [],
          weight: 0,
        }));
        visit.weight += 1 / (campaigns * strategies.length);
      },
    });
    for (let played = 0; played < campaigns; played++) engine.playCampaign();
  }
  return [...visits.values()];
}
