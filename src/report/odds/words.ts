import type { Odds, Risk } from "../../analysis/odds/odds.ts";
import type { Choice, Question } from "../../analysis/odds/question.ts";
import { range, sum } from "../../common/collections.ts";
import { capitalised, formatOneIn, formatPercent, formatSigned, plural, significant } from "../../common/format.ts";
import type { PortBuild } from "../../rules/psyker-schema.ts";
import type { Effect, Reward } from "../../rules/rules-schema.ts";
import type { Stage } from "../../rules/setup.ts";
import { TRACKS } from "../../rules/vocabulary.ts";
import { degreesTier, MOST_DEGREES } from "../../rules/wild.ts";
import { wildBuildOf } from "../../rules/wild-pool.ts";

// The wording that the terminal, the sheet and the explorer share.

/** Above this, a percentage reads better than "1 in N". */
const SMALL_CHANCE = 0.1;

export const SAMPLED_ODDS = "These rules are too intricate to solve exactly, so some of the odds are sampled.";

export function choiceLabel(choice: Choice): string {
  return typeof choice === "string" ? capitalised(choice) : plural(choice, "die", "dice");
}

/** "1 in 50" for a small chance, and nothing for any other. */
export function oneInIfSmall(probability: number): string {
  return probability > 0 && probability <= SMALL_CHANCE ? formatOneIn(probability) : "";
}

/** "72%", or "2% (1 in 50)". */
export function chanceText(probability: number, digits?: number): string {
  const oneIn = oneInIfSmall(probability);
  return `${formatPercent(probability, digits)}${oneIn && ` (${oneIn})`}`;
}

export function meanText(mean: number): string {
  return String(significant(mean, 3));
}

/** The hazards of one roll, the likeliest first: "gear 2%, daemon 1%". */
export function hazardsText({ hazards }: Risk): string {
  const likeliest = Object.entries(hazards).sort(([, a], [, b]) => b - a);
  // A house rule can bring one hazard several times in a roll.
  const parts = likeliest.map(([name, mean]) => `${name} ${mean > 1 ? `×${meanText(mean)}` : formatPercent(mean, 3)}`);
  return parts.join(", ") || "none";
}

/** "Psy Rating 2, Willpower +1". */
export function psykerText(stage: Stage): string {
  const { psyRating, port } = stage.build;
  if (stage.variant === "port")
    return `Psy Rating ${psyRating}, Willpower ${formatSigned((port as PortBuild).willpower)}`;
  const { grade, stats, focus } = wildBuildOf(stage);
  return `Psy Rating ${psyRating}, ${grade}, Willpower ${stats.willpower}${focus ? ", focus" : ""}`;
}

/** What a success brings with this choice. */
export function givesText({ stage }: Question, { plan, tiers, success }: Odds): string {
  if (plan.type === "port") return rewardText(stage.rules.port.tiers[plan.tier][plan.need] as Reward);
  if (success === 0) return "nothing";
  const degrees = sum(range(1, MOST_DEGREES).map((count) => count * (tiers[degreesTier(count)] ?? 0))) / success;
  return `the power, ${degrees.toFixed(1)} degrees on average`;
}

/** "the power, 1 minor hold". */
export function rewardText({ exhaustion, minorHold, majorHold, effects }: Reward): string {
  const counts = Object.entries({ "minor hold": minorHold, "major hold": majorHold, exhaustion });
  const counted = counts.filter(([, count]) => count !== 0).map(([name, count]) => `${count} ${name}`);
  return ["the power", ...counted, ...effects.map(effectText)].join(", ");
}

/** An effect in a few words. One that may be avoided, by luck or by will, is a "maybe". */
export function effectText(effect: Effect): string {
  const { fall, lost, condition, hazard, table, chance = 1, resist, who } = effect;
  const track = [...TRACKS, "exhaustion" as const].find((name) => effect[name] !== undefined);
  const what = [
    track && `${effect[track]} ${track}`,
    fall !== undefined && `a fall of ${fall} m`,
    lost && `loss to ${lost}`,
    table && `a roll on ${table}`,
    condition ?? hazard,
  ].find(Boolean);
  return `${chance < 1 || resist !== undefined ? "maybe " : ""}${what}${who === "allies" ? " for allies" : ""}`;
}

/** How a ruling is settled, in words. */
export function rulingText(answer: unknown): string {
  if (typeof answer === "boolean") return answer ? "yes" : "no";
  if (!Array.isArray(answer)) return String(answer);
  return answer.map((item) => (typeof item === "string" ? item : effectText(item))).join(", ") || "nothing";
}
