import { join } from "node:path";
import type { Argv } from "yargs";
import { InputError } from "../../common/errors.ts";
import { DEFAULT_FORMATS, FORMATS, type Format, PAGE } from "../../node/report-files.ts";
import { claimReportFolders } from "../../node/report-folder.ts";
import { loadRunRequests } from "../../node/run-requests.ts";
import { RUN_METHODS, type RunChoices } from "../../report/report.ts";
import { runJson } from "../../report/run/json.ts";
import { deadLineWarnings } from "../../report/run/lines.ts";
import { FALSE_ALARM, runScenario } from "../../report/run/run.ts";
import { runSummary } from "../../report/terminal/run.ts";
import type { Console, Flags } from "../command.ts";
import { sweepOption } from "../comparison-options.ts";
import { EXIT } from "../exit.ts";
import { listFlag, numberFlag, textFlag, wordFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export function options(yargs: Argv): Argv {
  const value = { type: "string", requiresArg: true } as const;
  return forceOption(sweepOption(scenarioOptions(yargs)))
    .positional("scenario", { type: "string", describe: "Files, folders, shipped scenarios, or a report's run.json" })
    .options({
      trials: { ...value, describe: "Campaigns to play in each cell" },
      precision: { ...value, describe: "Play enough that the 95% interval on death is within ±P" },
      seed: { ...value, describe: "The same seed gives the same report" },
      method: { ...value, describe: "sampled (default), exact, or both to hold each to the other" },
      out: { ...value, describe: "The report goes in OUT/NAME/ (default: reports)" },
      format: { ...value, describe: `Any of ${FORMATS.join(",")} (default: all but png)` },
      json: { type: "boolean", describe: "Print every metric as JSON, in place of the summary" },
    })
    .example([
      ["$0 run push-vs-fettered", "Run a shipped scenario"],
      ["$0 run mine.yaml --method exact", "Exact values, with no sampling"],
      ["$0 run mine.yaml --precision 0.1%", "Death to within ±0.1%"],
      ["$0 run mine.yaml --sweep rules.port.target=8..12", "Try each target"],
    ]);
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
