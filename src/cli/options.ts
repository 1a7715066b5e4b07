import type { Command } from "commander";
import { LIMITS } from "../common/limits.ts";
import type { Overrides } from "../scenario/scenario.ts";
import type { Flags } from "./command.ts";
import { listFlag, numberFlag, textFlag } from "./flags.ts";

/** The flags of every command that reads a scenario. */
export function scenarioOptions(command: Command): void {
  command
    .option("--set <path=value>", "Change a setting; may be repeated")
    .option("--workers <count>", "Worker threads (default: one per core)");
}

/** --set and --sweep, with --trials and --seed as sets. */
export function overridesFrom(flags: Flags): Overrides {
  // Read here first, so that a fault is reported under the flag that was typed.
  const shortcuts = Object.entries({ trials: LIMITS.fewestTrials, seed: 0 }).flatMap(([name, min]) => {
    const isGiven = numberFlag(flags, name, { min, whole: true }) !== undefined;
    return isGiven ? `${name}=${textFlag(flags, name)}` : [];
  });
  return { set: [...listFlag(flags, "set"), ...shortcuts], sweep: listFlag(flags, "sweep") };
}
