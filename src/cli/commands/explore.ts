import type { Command } from "commander";
import { explorerSource } from "../../node/explorer-source.ts";
import { pageScript } from "../../node/page-script.ts";
import { claimFile } from "../../node/write-file.ts";
import { explorerPage } from "../../report/explorer/page.ts";
import type { Console, Example, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["explore", "One psyker, at each strength and size of pool"],
  ["explore port-vs-wild --out compare.html", "Start from a scenario"],
];

export function options(command: Command): void {
  command
    .argument("[scenario]", "The scenario that the page opens with")
    .option("--out <file>", "The file to write", "explorer.html");
  scenarioOptions(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const { scenario, source } = explorerSource(textFlag(flags, "scenario"), overridesFrom(flags));
  for (const warning of scenario.warnings) console.say(warning);
  const path = textFlag(flags, "out") as string;
  const data = { source, workerScript: pageScript("explorer-worker") };
  claimFile(path, forceFrom(flags)).write(explorerPage(scenario.settings.title, pageScript("explorer"), data));
  console.print(`Wrote ${path}. Open it in a browser: it needs no network and no server.`);
}
