import type { Argv } from "yargs";
import { scenarioOptions } from "./options.ts";

/** The flags of a command that solves what it can and samples the rest. */
export function comparisonOptions(yargs: Argv): Argv {
  return scenarioOptions(yargs).options({
    trials: { type: "string", requiresArg: true, describe: "Campaigns for each cell that is too large to solve" },
    seed: { type: "string", requiresArg: true, describe: "Their seed; check and tune use a fixed one instead" },
  });
}

export function sweepOption(yargs: Argv): Argv {
  return yargs.option("sweep", {
    type: "string",
    requiresArg: true,
    describe: "Repeat for each of PATH=VALUES, a list or a range A..B; several form a grid",
  });
}
