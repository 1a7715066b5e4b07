import type { Command } from "commander";
import { scenarioOptions } from "./options.ts";

/** The flags of a command that solves what it can and samples the rest. */
export function comparisonOptions(command: Command): void {
  command
    .option("--trials <count>", "Campaigns for each cell that is too large to solve")
    .option("--seed <number>", "Their seed; check and tune use a fixed one instead");
  scenarioOptions(command);
}

export function sweepOption(command: Command): void {
  command.option("--sweep <path=values>", "Repeat for each value of a list or a range A..B; several form a grid");
}
