import type { Example } from "./command.ts";

/** Each command's name and summary. Its options and its work are in commands/NAME.ts. */
export const COMMANDS: readonly [name: string, summary: string][] = [
  ["run", "Play every cell, print a summary and write the report"],
  ["odds", "Exact odds of one roll for each choice, with no file"],
  ["replay", "Narrate one campaign, die by die"],
  ["check", "Hold scenarios to their expectations and baselines"],
  ["diff", "Show what a change does to the odds"],
  ["rulings", "Flip each ruling in turn and rank them by effect"],
  ["tune", "Find the settings under which every expectation holds"],
  ["advise", "Find the best strategy for each build"],
  ["sheet", "Write a one-page odds sheet for the table"],
  ["explore", "Write a page that edits and runs a scenario in the browser"],
  ["init", "Write a commented starter scenario"],
  ["rules", "Print the rules in force"],
  ["schema", "Print the JSON Schema of scenario files"],
];

export const EXAMPLES: Example[] = [
  ["odds port --psy-rating 2 --willpower +1", "Is this Push worth it?"],
  ["run push-vs-fettered", "Run a shipped scenario"],
  ["init mine.yaml", "Start a scenario of your own"],
  ["run --help", "See a command's options"],
];
