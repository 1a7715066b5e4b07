import type { Argv } from "yargs";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import type { Console, Flags } from "../command.ts";

export function options(yargs: Argv): Argv {
  return yargs
    .option("json", { type: "boolean", hidden: true })
    .example("$0 schema > psyker.schema.json", "Save the schema for an editor");
}

export async function run(_flags: Flags, console: Console): Promise<undefined> {
  console.printJson(scenarioJsonSchema());
}
