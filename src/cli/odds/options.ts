import type { Command } from "commander";
import { InputError } from "../../common/errors.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import type { Flags } from "../command.ts";

/** Each flag, and what it means. */
type Group = Record<string, string>;

const PSYKER: Group = {
  "--psy-rating <number>": "Psy Rating",
  "--willpower <number>": "In the port a modifier (+1); in the wild variant a stat (32)",
  "--fate <number>": "Fate points left",
  "--corruption <number>": "Corruption Points so far",
  "--insanity <number>": "Insanity Points so far",
  "--damage <number>": "Damage taken so far",
  "--wounds <number>": "Wounds",
  "--soak <number>": "What is taken off each hit",
};

const ASKING: Group = {
  "--need <kind>": "minor (the default) or major. It makes no difference in the wild variant",
  "--rolls <number>":
    "Add the odds of N rolls in a row: Fate, points, damage and exhaustion carry over with no rest or healing, conditions lift, and no hold is spent",
  "--json": "Print an object for each choice on offer",
};

const FROM_SCENARIO: Group = {
  "--scenario <file>": "Start from a scenario's house rules and build. Other flags are laid over them",
  "--build <name>": "Which build, if it has several",
  "--session <number>": "Apply the build's advances up to this game session",
};

const OF_VARIANT: Record<Variant, Group> = {
  port: { "--exhaustion <number>": "Exhaustion so far" },
  wild: {
    "--grade <name>": "zeta, epsilon, delta, gamma, beta, alpha or nascent",
    "--stat <number>": "The power's stat (default: Willpower)",
    "--skill <number>": "The power's skill bonus (default: 0)",
    "--power <name>": "Which of the scenario build's powers (default: the first)",
    "--difficulty <number>": "Added to the target",
    "--focus": "The psyker has a focus",
    "--no-focus": "They have none, whatever the scenario's build says",
    "--dice <number>": "Only this pool size",
    "--internalise <number>": "Corruption Points offered to raise the threshold",
    "--invoke": "Try an invocation first",
    "--invocation <number>": "The invocation skill's bonus (default: 0)",
  },
};

export function oddsOptions(command: Command): void {
  const groups = {
    "The psyker as they stand:": PSYKER,
    "The port only:": OF_VARIANT.port,
    "The wild variant only:": OF_VARIANT.wild,
    "The question:": ASKING,
    "From a scenario:": FROM_SCENARIO,
  };
  for (const [title, group] of Object.entries(groups)) {
    command.optionsGroup(title);
    for (const [flag, meaning] of Object.entries(group)) command.option(flag, meaning);
  }
}

/** A flag that could have no effect is a mistake, so it is refused and not ignored. */
export function refuseIdleFlags(flags: Flags, variant: Variant): void {
  const given = (names: readonly string[]): string | undefined => names.find((name) => flags[name] !== undefined);
  const other = variant === "port" ? "wild" : "port";
  const foreign = given(Object.keys(OF_VARIANT[other]).map((flag) => flag.split(" ")[0].slice("--".length)));
  if (foreign) throw new InputError(`--${foreign} belongs to psyker odds ${other}`);
  const orphan = flags.scenario === undefined && given(["build", "session", "power"]);
  if (orphan) throw new InputError(`--${orphan} needs --scenario`);
}
