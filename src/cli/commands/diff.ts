import type { Command } from "commander";
import { diffScenarios } from "../../analysis/diff.ts";
import { InputError } from "../../common/errors.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { claimTableAndChart } from "../../node/write-table-and-chart.ts";
import { diffChartOf, diffCsv, diffJson, diffText } from "../../report/changes/diff.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Console, Example, Flags } from "../command.ts";
import { comparisonOptions, sweepOption } from "../comparison-options.ts";
import { listFlag, textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["diff push-vs-fettered --set rules.port.target=11", "What one number does"],
  ["diff old.yaml new.yaml --out changes", "Compare two files, with a chart"],
  ["diff mine.yaml --sweep rules.port.target=8..12", "Compare each value with the present one"],
];

export function options(command: Command): void {
  command
    .argument("<before>", "A file or a shipped scenario")
    .argument("[after]", "Another; if left out, the first under --set")
    .option("--all", "List every change, not just the largest")
    .option("--out <folder>", "Write a CSV file and a chart into this folder")
    .option("--json", "Print every metric's change as JSON");
  comparisonOptions(command);
  sweepOption(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const [before, after] = sidesFrom(flags);
  const out = textFlag(flags, "out");
  const files = out === undefined ? undefined : claimTableAndChart(out, "diff", forceFrom(flags));
  for (const warning of new Set([...before.warnings, ...after.warnings])) console.say(warning);

  const diff = await console.work("Comparing", (work) => diffScenarios(work, before, after));
  if (flags.json) console.printJson(diffJson(diff));
  else console.print(diffText(diff, flags.all === true));
  if (files) console.say(await files.write(diffCsv(diff), diffChartOf(diff)));
}

/** Every flag applies to both sides, except the one that makes the difference when there is a single scenario. */
function sidesFrom(flags: Flags): Scenario[] {
  const [first, second] = [String(flags.before), textFlag(flags, "after")];
  const overrides = overridesFrom(flags);
  if (second !== undefined) return [loadScenario(first, overrides), loadScenario(second, overrides)];
  const change = ["set", "sweep"].find((name) => listFlag(flags, name).length > 0);
  if (!change) throw new InputError("diff needs a second scenario, or a change to make with --set PATH=VALUE");
  return [loadScenario(first, overridesFrom({ ...flags, [change]: undefined })), loadScenario(first, overrides)];
}
