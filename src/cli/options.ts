import type { Command } from "commander";
import type { Overrides } from "../scenario/scenario.ts";
import type { Flags } from "./command.ts";
import { listFlag, textFlag } from "./flags.ts";

/** The flags of every command that reads a scenario. */
export function scenarioOptions(command: Command): void {
  command
    .option("--set <path=value>", "Change a setting; may be repeated")
    .option("--workers <count>", "Worker threads (default: one per core)");
}

/** --set and --sweep, with --trials and --seed as sets. */
export function overridesFrom(flags: Flags): Overrides {
  const shortcuts = ["trials", "seed"].flatMap((name) => {
    const value = textFlag(flags, name);
    return value === undefined ? [] : `${name}=${value}`;
  });
  return { set: [...listFlag(flags, "set"), ...shortcuts], sweep: listFlag(flags, "sweep") };
}
