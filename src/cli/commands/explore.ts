import type { Argv } from "yargs";
import { explorerSource } from "../../node/explorer-source.ts";
import { pageScript } from "../../node/page-script.ts";
import { claimFile } from "../../node/write-file.ts";
import { explorerPage } from "../../report/explorer/page.ts";
import type { Console, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export function options(yargs: Argv): Argv {
  return forceOption(scenarioOptions(yargs))
    .positional("scenario", { type: "string", describe: "The scenario that the page opens with" })
    .option("out", { type: "string", requiresArg: true, default: "explorer.html", describe: "The file to write" })
    .example([
      ["$0 explore", "One psyker, at each strength and size of pool"],
      ["$0 explore port-vs-wild --out compare.html", "Start from a scenario"],
    ]);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const { scenario, source } = explorerSource(textFlag(flags, "scenario"), overridesFrom(flags));
  for (const warning of scenario.warnings) console.say(warning);
  const path = textFlag(flags, "out") as string;
  const data = { source, workerScript: pageScript("explorer-worker") };
  claimFile(path, forceFrom(flags)).write(explorerPage(scenario.settings.title, pageScript("explorer"), data));
  console.print(`Wrote ${path}. Open it in a browser: it needs no network and no server.`);
}
