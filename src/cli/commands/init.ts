import type { Argv } from "yargs";
import { writeStarter } from "../../node/starter.ts";
import { formatCommand } from "../../report/repeat.ts";
import type { Console, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";

const DEFAULT_FILE = "scenario.yaml";

export function options(yargs: Argv): Argv {
  return yargs
    .positional("file", { type: "string", describe: "Where to write it; never overwritten", default: DEFAULT_FILE })
    .example([
      ["$0 init", `Write ${DEFAULT_FILE}`],
      ["$0 init campaigns/calixis.yaml", "Choose the name"],
    ]);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const [scenario, schema] = writeStarter(textFlag(flags, "file") || DEFAULT_FILE);
  console.say(`Wrote ${scenario}${schema ? `, and ${schema} for your editor's completion` : ""}.`);
  console.say(`Edit it, then play it with: ${formatCommand(["psyker", "run", scenario])}`);
}
