import type { Argv } from "yargs";
import type { Overrides } from "../scenario/scenario.ts";
import type { Flags } from "./command.ts";
import { listFlag, textFlag } from "./flags.ts";

/** The flags of every command that reads a scenario. */
export function scenarioOptions(yargs: Argv): Argv {
  return yargs
    .option("set", {
      type: "string",
      requiresArg: true,
      describe: "Change a setting, as PATH=VALUE; may be repeated",
    })
    .option("workers", { type: "string", requiresArg: true, describe: "Worker threads (default: one per core)" });
}

/** --set and --sweep, with --trials and --seed as sets. */
export function overridesFrom(flags: Flags): Overrides {
  const shortcuts = ["trials", "seed"].flatMap((name) => {
    const value = textFlag(flags, name);
    return value === undefined ? [] : `${name}=${value}`;
  });
  return { set: [...listFlag(flags, "set"), ...shortcuts], sweep: listFlag(flags, "sweep") };
}
