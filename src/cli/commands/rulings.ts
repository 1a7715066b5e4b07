import type { Command } from "commander";
import { rankRulings } from "../../analysis/rulings.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { claimTableAndChart } from "../../node/write-table-and-chart.ts";
import { rulingsChart, rulingsCsv, rulingsJson, rulingsNotes, rulingsText } from "../../report/changes/rulings.ts";
import type { Console, Example, Flags } from "../command.ts";
import { comparisonOptions } from "../comparison-options.ts";
import { textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["rulings port-vs-wild", "Which gap in the rules matters most?"],
  ["rulings mine.yaml --out rulings", "The same, with a chart"],
];

export function options(command: Command): void {
  command
    .argument("<scenario>", "A file or a shipped scenario")
    .option("--all", "List every cell that a ruling affects")
    .option("--out <folder>", "Write a CSV file and a tornado chart into this folder")
    .option("--json", "Print the changes for every ruling and cell as JSON");
  comparisonOptions(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const scenario = loadScenario(String(flags.scenario), overridesFrom(flags));
  const out = textFlag(flags, "out");
  const files = out === undefined ? undefined : claimTableAndChart(out, "rulings", forceFrom(flags));
  for (const warning of scenario.warnings) console.say(warning);

  const ranking = await console.work("Trying rulings", (work) => rankRulings(work, scenario));
  for (const note of rulingsNotes(ranking)) console.say(note);
  if (flags.json) console.printJson(rulingsJson(ranking));
  else console.print(rulingsText(ranking, flags.all === true));
  if (files) console.say(await files.write(rulingsCsv(ranking), rulingsChart(ranking)));
}
