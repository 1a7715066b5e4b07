import type { Command } from "commander";
import { loadRules } from "../../node/scenarios.ts";
import { formatRules } from "../../scenario/format-rules.ts";
import type { Console, Example, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["rules > mine.rules.yaml", "Start a rules file from the default rules"],
  ["rules house-rules", "See a scenario's house rules merged over the defaults"],
  ["rules --set rules.port.target=9", "See what a change gives"],
];

export function options(command: Command): void {
  command
    .argument("[scenario]", "A scenario or a rules file (default: the default rules)")
    .option("--json", "Print JSON instead of YAML");
  scenarioOptions(command);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const { settings, warnings } = loadRules(textFlag(flags, "scenario"), overridesFrom(flags));
  for (const warning of warnings) console.say(warning);
  if (flags.json) console.printJson(settings.rules);
  else console.print(formatRules(settings.rules));
}
