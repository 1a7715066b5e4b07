/** Each command's usage and summary. Its options and its work are in commands/NAME.ts. */
export const COMMANDS: readonly [usage: string, summary: string][] = [
  ["run <scenario..>", "Play every cell, print a summary and write the report"],
  ["odds <variant>", "Exact odds of one roll for each choice, with no file"],
  ["replay <scenario>", "Narrate one campaign, die by die"],
  ["check <scenario..>", "Hold scenarios to their expectations and baselines"],
  ["diff <before> [after]", "Show what a change does to the odds"],
  ["rulings <scenario>", "Flip each ruling in turn and rank them by effect"],
  ["tune <scenario>", "Find the settings under which every expectation holds"],
  ["advise <scenario>", "Find the best strategy for each build"],
  ["sheet [scenario]", "Write a one-page odds sheet for the table"],
  ["explore [scenario]", "Write a page that edits and runs a scenario in the browser"],
  ["init [file]", "Write a commented starter scenario"],
  ["rules [scenario]", "Print the rules in force"],
  ["schema", "Print the JSON Schema of scenario files"],
];

export const EXAMPLES: [command: string, meaning: string][] = [
  ["$0 odds port --psy-rating 2 --willpower +1", "Is this Push worth it?"],
  ["$0 run push-vs-fettered", "Run a shipped scenario"],
  ["$0 init mine.yaml", "Start a scenario of your own"],
  ["$0 run --help", "See a command's options"],
];
