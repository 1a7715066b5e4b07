import { plainBuild, plainWild, stageIn } from "../../analysis/odds/psyker.ts";
import { InputError } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import type { Bounds } from "../../common/numbers.ts";
import { quote } from "../../common/words.ts";
import type { Build, WildBuild } from "../../rules/psyker-schema.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import { NASCENT, type Variant } from "../../rules/vocabulary.ts";
import { partsOfPower } from "../../rules/wild-pool.ts";
import type { Flags } from "../command.ts";
import { numberFlag, wordFlag } from "../flags.ts";
import type { Cast } from "./cast.ts";

/** A whole number within the limit on amounts, or undefined if the flag was not given. */
export function wholeFlag(flags: Flags, name: string, bounds: Bounds = {}): number | undefined {
  return numberFlag(flags, name, { whole: true, min: -LIMITS.amount, max: LIMITS.amount, ...bounds });
}

/** The build that the flags describe, laid over the scenario's if there is one. */
export function buildFrom(flags: Flags, variant: Variant, cast: Omit<Cast, "title">): Build {
  const { rules } = cast;
  const base = Object.keys(cast.builds).length > 0 ? scenarioBuild(flags, variant, cast) : undefined;
  const lowestRating = variant === "port" ? Math.max(1, Number(Object.keys(rules.port.ratings)[0])) : 1;
  const psyRating = wholeFlag(flags, "psy-rating", { min: lowestRating }) ?? base?.psyRating ?? missing("psy-rating");
  const { wounds, soak, fate, corruption, insanity, port, wild } = base ?? plainBuild(psyRating);
  return {
    ...plainBuild(psyRating),
    wounds: wholeFlag(flags, "wounds", { min: 1 }) ?? wounds,
    soak: wholeFlag(flags, "soak", { min: 0 }) ?? soak,
    fate: wholeFlag(flags, "fate", { min: 0 }) ?? fate,
    corruption: wholeFlag(flags, "corruption", { min: 0, max: rules.limits.corruption - 1 }) ?? corruption,
    insanity: wholeFlag(flags, "insanity", { min: 0, max: rules.limits.insanity - 1 }) ?? insanity,
    ...(variant === "port"
      ? { port: { willpower: wholeFlag(flags, "willpower") ?? port?.willpower ?? missing("willpower") } }
      : { wild: wildFrom(flags, rules, wild) }),
  };
}

function scenarioBuild(flags: Flags, variant: Variant, { rules, builds }: Omit<Cast, "title">): Build {
  const players = Object.keys(builds).filter((name) => builds[name][variant]);
  const name = wordFlag(flags, "build", Object.keys(builds)) ?? (players.length === 1 ? players[0] : undefined);
  if (players.length === 0) throw new InputError(`No build in this scenario has a ${variant} block`);
  if (name === undefined || !players.includes(name)) {
    const fault = name === undefined ? "Name a --build" : `Build ${quote(name)} has no ${variant} block`;
    throw new InputError(`${fault}. These have a ${variant} block: ${players.map(quote).join(", ")}`);
  }
  const session = wholeFlag(flags, "session", { min: 1, max: LIMITS.needsPerCampaign }) ?? 1;
  return stageIn(session, { variant, rules, build: builds[name] }).build;
}

/** The psyker with one power, the one being rolled. */
function wildFrom(flags: Flags, rules: Rules, base?: WildBuild): WildBuild {
  const grade =
    wordFlag(flags, "grade", [...Object.keys(rules.wild.grades), NASCENT]) ?? base?.grade ?? missing("grade");
  const willpower = wholeFlag(flags, "willpower", { min: 0 }) ?? base?.stats.willpower ?? missing("willpower");
  const { stats, skills, powers, focus } = base ?? plainWild(grade, willpower);
  const invocation = wholeFlag(flags, "invocation") ?? skills.invocation ?? 0;

  const power: string | undefined = powers[wordFlag(flags, "power", Object.keys(powers)) ?? Object.keys(powers)[0]];
  const [statName, skillName] = partsOfPower(power ?? "willpower");
  const stat = wholeFlag(flags, "stat", { min: 0 }) ?? (statName === "willpower" ? willpower : stats[statName]);
  const skill = wholeFlag(flags, "skill") ?? (skillName === "invocation" ? invocation : skills[skillName ?? ""]);
  const isStatAlone = power !== undefined && skill === undefined;
  return {
    grade,
    stats: { willpower, stat },
    skills: { invocation, skill: skill ?? 0 },
    powers: { power: isStatAlone ? "stat" : "stat + skill" },
    focus: (flags.focus as boolean | undefined) ?? focus,
  };
}

function missing(name: string): never {
  throw new InputError(`--${name} is needed, unless --scenario gives a build (see psyker odds --help)`);
}
