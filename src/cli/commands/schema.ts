import type { Command } from "commander";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import type { Console, Example, Flags } from "../command.ts";

export const EXAMPLES: Example[] = [["schema > psyker.schema.json", "Save the schema for an editor"]];

export function options(command: Command): void {
  command.option("--json", "Changes nothing: the schema is always JSON");
}

export async function run(_flags: Flags, console: Console): Promise<undefined> {
  console.printJson(scenarioJsonSchema());
}
