import type { Argv, Options } from "yargs";
import { InputError } from "../../common/errors.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import type { Flags } from "../command.ts";

function value(describe: string): Options {
  return { type: "string", requiresArg: true, describe };
}

const PSYKER = {
  "psy-rating": value("Psy Rating"),
  willpower: value("In the port a modifier (+1); in the wild variant a stat (32)"),
  fate: value("Fate points left"),
  corruption: value("Corruption Points so far"),
  insanity: value("Insanity Points so far"),
  damage: value("Damage taken so far"),
  wounds: value("Wounds"),
  soak: value("What is taken off each hit"),
};

const ASKING = {
  need: value("minor (the default) or major. It makes no difference in the wild variant"),
  rolls: value(
    "Add the odds of N rolls in a row: Fate, points, damage and exhaustion carry over with no rest or healing, conditions lift, and no hold is spent",
  ),
  json: { type: "boolean", describe: "Print an object for each choice on offer" } as Options,
};

const FROM_SCENARIO = {
  scenario: value("Start from a scenario's house rules and build. Other flags are laid over them"),
  build: value("Which build, if it has several"),
  session: value("Apply the build's advances up to this game session"),
};

const OF_VARIANT: Record<Variant, Record<string, Options>> = {
  port: { exhaustion: value("Exhaustion so far") },
  wild: {
    grade: value("zeta, epsilon, delta, gamma, beta, alpha or nascent"),
    stat: value("The power's stat (default: Willpower)"),
    skill: value("The power's skill bonus (default: 0)"),
    power: value("Which of the scenario build's powers (default: the first)"),
    difficulty: value("Added to the target"),
    focus: { type: "boolean", describe: "The psyker has a focus" },
    dice: value("Only this pool size"),
    internalise: value("Corruption Points offered to raise the threshold"),
    invoke: { type: "boolean", describe: "Try an invocation first" },
    invocation: value("The invocation skill's bonus (default: 0)"),
  },
};

export function oddsOptions(yargs: Argv): Argv {
  const groups = {
    "The psyker as they stand:": PSYKER,
    "The port only:": OF_VARIANT.port,
    "The wild variant only:": OF_VARIANT.wild,
    "The question:": ASKING,
    "From a scenario:": FROM_SCENARIO,
  };
  for (const [title, options] of Object.entries(groups)) yargs.options(options).group(Object.keys(options), title);
  return yargs;
}

/** A flag that could have no effect is a mistake, so it is refused and not ignored. */
export function refuseIdleFlags(flags: Flags, variant: Variant): void {
  const given = (names: readonly string[]): string | undefined => names.find((name) => flags[name] !== undefined);
  const other = variant === "port" ? "wild" : "port";
  const foreign = given(Object.keys(OF_VARIANT[other]));
  if (foreign) throw new InputError(`--${foreign} belongs to psyker odds ${other}`);
  const orphan = flags.scenario === undefined && given(["build", "session", "power"]);
  if (orphan) throw new InputError(`--${orphan} needs --scenario`);
}
