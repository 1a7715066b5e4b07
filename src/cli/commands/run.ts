import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../common/errors.ts";
import { DEFAULT_FORMATS, FORMATS, type Format, PAGE } from "../../node/report-files.ts";
import { claimReportFolders } from "../../node/report-folder.ts";
import { loadRunRequests } from "../../node/run-requests.ts";
import { RUN_METHODS, type RunChoices } from "../../report/report.ts";
import { runJson } from "../../report/run/json.ts";
import { deadLineWarnings } from "../../report/run/lines.ts";
import { FALSE_ALARM, runScenario } from "../../report/run/run.ts";
import { runSummary } from "../../report/terminal/run.ts";
import type { Console, Example, Flags } from "../command.ts";
import { sweepOption } from "../comparison-options.ts";
import { EXIT } from "../exit.ts";
import { listFlag, numberFlag, textFlag, wordFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["run push-vs-fettered", "Run a shipped scenario"],
  ["run mine.yaml --method exact", "Exact values, with no sampling"],
  ["run mine.yaml --precision 0.1%", "Death to within ±0.1%"],
  ["run mine.yaml --sweep rules.port.target=8..12", "Try each target"],
];

export function options(command: Command): void {
  command
    .argument("<scenario...>", "Files, folders, shipped scenarios, or a report's run.json")
    .option("--trials <count>", "Campaigns to play in each cell")
    .option("--precision <chance>", "Play enough that the 95% interval on death reaches no further than this")
    .option("--seed <number>", "The same seed gives the same report")
    .option("--method <name>", "sampled (default), exact, or both to hold each to the other")
    .option("--out <folder>", "The report goes in FOLDER/NAME/ (default: reports)")
    .option("--format <list>", `Any of ${FORMATS.join(",")} (default: all but png)`)
    .option("--json", "Print every metric as JSON, in place of the summary");
  scenarioOptions(command);
  sweepOption(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<number> {
  const formats = formatsFrom(flags);
  const requests = loadRunRequests(listFlag(flags, "scenario"), overridesFrom(flags), choicesFrom(flags));
  const scenarios = requests.map(({ scenario }) => scenario);
  const folders = claimReportFolders(scenarios, {
    out: textFlag(flags, "out") ?? "reports",
    formats,
    ...forceFrom(flags),
  });
  for (const warning of scenarios.flatMap(({ warnings }) => warnings)) console.say(warning);

  const json: object[] = [];
  let agreed = true;
  for (const [index, request] of requests.entries()) {
    const { path, write } = folders[index];
    const played = await console.work(request.scenario.name, (work) =>
      runScenario(work, request, FALSE_ALARM / requests.length),
    );
    await write(played);
    agreed &&= played.disagreements.length === 0;
    const place = formats.includes("html") ? `${path} (open ${join(path, PAGE)})` : path;
    if (flags.json) json.push(runJson(played, path));
    else console.print(`${index > 0 ? "\n\n" : ""}${runSummary(played)}\n\nReport: ${place}`);
    for (const warning of deadLineWarnings(played)) console.say(warning);
  }
  if (flags.json) console.printJson(json);
  return agreed ? EXIT.done : EXIT.failed;
}

function choicesFrom(flags: Flags): Partial<RunChoices> {
  const choices = { method: wordFlag(flags, "method", RUN_METHODS), precision: numberFlag(flags, "precision") };
  if (choices.precision !== undefined && flags.trials !== undefined) {
    throw new InputError("Give --trials or --precision, not both: each sets the number of trials");
  }
  return choices;
}

function formatsFrom(flags: Flags): readonly Format[] {
  if (flags.format === undefined) return DEFAULT_FORMATS;
  const words = listFlag(flags, "format")
    .join()
    .match(/[^\s,]+/g) ?? [""];
  const named = words.map((format) => wordFlag({ format }, "format", FORMATS));
  return FORMATS.filter((format) => named.includes(format));
}
