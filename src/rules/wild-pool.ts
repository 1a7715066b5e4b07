import { clamp, own, remember } from "../common/collections.ts";
import { plural } from "../common/format.ts";
import type { Need, WildAction, WildBuild } from "./psyker-schema.ts";
import type { Stage } from "./setup.ts";
import { NASCENT } from "./vocabulary.ts";

export function wildBuildOf(stage: Stage): WildBuild {
  return stage.build.wild as WildBuild;
}

type Parts = [stat: string, skill?: string];
const partsByPower = new Map<string, Parts>();

/** The stat and skill that a power names: "willpower + command", or a stat alone. */
export function partsOfPower(power: string): Readonly<Parts> {
  return remember(partsByPower, power, () => power.split("+").map((part) => part.trim()) as Parts);
}

/** The target before any Warp Die is added. */
export function baseTarget(stage: Stage, need: Need): number {
  const { stats, skills, powers, focus } = wildBuildOf(stage);
  const power = need.power === undefined ? Object.values(powers)[0] : own(powers, need.power);
  let base = stats.willpower;
  if (power !== undefined) {
    const [stat, skill] = partsOfPower(power);
    base = stats[stat] + (skill === undefined ? stats[stat] : skills[skill]);
  }
  return base + need.difficulty + (focus ? stage.rules.wild.focusBonus : 0);
}

/** The fewest and the most Warp Dice that the psyker may roll. */
export function poolRange(stage: Stage): [fewest: number, most: number] {
  const { grade } = wildBuildOf(stage);
  if (grade === NASCENT) return [stage.build.psyRating, Number.POSITIVE_INFINITY];
  const cap = stage.rules.wild.grades[grade];
  return [1, cap === "unlimited" ? Number.POSITIVE_INFINITY : cap];
}

export function poolSize(stage: Stage, need: Need, dice: NonNullable<WildAction["dice"]>): number {
  if (typeof dice === "number") return dice;
  const [fewest, most] = poolRange(stage);
  const { maxChance, dieBonus } = stage.rules.wild;
  if (dice === "min") return fewest;
  if (dice === "rating") return Math.min(stage.build.psyRating, most);
  return clamp(Math.ceil((maxChance - baseTarget(stage, need)) / dieBonus), fewest, most);
}

/** Why the psyker may not take this action, if they may not. */
export function whyForbidden(stage: Stage, { skip, dice, internalise }: WildAction): string | undefined {
  if (skip) return undefined;
  const { grade } = wildBuildOf(stage);
  if (grade === NASCENT && internalise) return "a nascent psyker cannot internalise";
  if (typeof dice !== "number") return undefined;
  const [fewest, most] = poolRange(stage);
  if (dice > most) return `grade ${grade} allows at most ${plural(most, "die", "dice")}, not ${dice}`;
  if (dice < fewest) return `a ${grade} psyker must roll at least ${plural(fewest, "die", "dice")}, not ${dice}`;
  return undefined;
}
