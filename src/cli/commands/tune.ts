import type { Command } from "commander";
import { tune } from "../../analysis/tune/search.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { tuneJson, tuneNotes, tuneText } from "../../report/changes/tune.ts";
import type { Console, Example, Flags } from "../command.ts";
import { comparisonOptions } from "../comparison-options.ts";
import { EXIT } from "../exit.ts";
import { listFlag } from "../flags.ts";
import { overridesFrom } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["tune mine.yaml --vary rules.port.target=8..12", "Which targets meet the expectations?"],
  ['tune mine.yaml --vary "builds.*.fate=0..3" --vary rules.healing=scene,session', "Search a grid"],
];

export function options(command: Command): void {
  command
    .argument("<scenario>", "A file or a shipped scenario, with an expect list")
    .requiredOption("--vary <path=values>", "Values to try, as a list or a range A..B; several form a grid")
    .option("--all", "List every setting that works, not just the nearest")
    .option("--json", "Print the settings that work as JSON");
  comparisonOptions(command);
}

export async function run(flags: Flags, console: Console): Promise<number> {
  const scenario = loadScenario(String(flags.scenario), overridesFrom(flags));
  for (const warning of scenario.warnings) console.say(warning);

  const tuning = await console.work("Tuning", (work) => tune(work, scenario, listFlag(flags, "vary")));
  const found = tuning.fits.length > 0;
  for (const note of tuneNotes(tuning)) console.say(note);
  if (!flags.json) console.print(tuneText(tuning, flags.all === true));
  else {
    console.printJson(tuneJson(tuning));
    if (!found) console.say(tuneText(tuning, false));
  }
  return found ? EXIT.done : EXIT.failed;
}
