import type { Argv } from "yargs";
import { loadRules } from "../../node/scenarios.ts";
import { formatRules } from "../../scenario/format-rules.ts";
import type { Console, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export function options(yargs: Argv): Argv {
  return scenarioOptions(yargs)
    .positional("scenario", { type: "string", describe: "A scenario or a rules file (default: the default rules)" })
    .option("json", { type: "boolean", describe: "Print JSON instead of YAML" })
    .example([
      ["$0 rules > mine.rules.yaml", "Start a rules file from the default rules"],
      ["$0 rules house-rules", "See a scenario's house rules merged over the defaults"],
      ["$0 rules --set rules.port.target=9", "See what a change gives"],
    ]);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const { settings, warnings } = loadRules(textFlag(flags, "scenario"), overridesFrom(flags));
  for (const warning of warnings) console.say(warning);
  if (flags.json) console.printJson(settings.rules);
  else console.print(formatRules(settings.rules));
}
