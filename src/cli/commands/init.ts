import type { Command } from "commander";
import { writeStarter } from "../../node/starter.ts";
import { formatCommand } from "../../report/repeat.ts";
import type { Console, Example, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";

const DEFAULT_FILE = "scenario.yaml";

export const EXAMPLES: Example[] = [
  ["init", `Write ${DEFAULT_FILE}`],
  ["init campaigns/calixis.yaml", "Choose the name"],
];

export function options(command: Command): void {
  command.argument("[file]", "Where to write it; never overwritten", DEFAULT_FILE);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const [scenario, schema] = writeStarter(textFlag(flags, "file") || DEFAULT_FILE);
  console.say(`Wrote ${scenario}${schema ? `, and ${schema} for your editor's completion` : ""}.`);
  console.say(`Edit it, then play it with: ${formatCommand(["psyker", "run", scenario])}`);
}
