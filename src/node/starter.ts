import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { InputError } from "../common/errors.ts";
import { RULES_FILE } from "../scenario/file-kinds.ts";
import { scenarioJsonSchema } from "../scenario/json-schema.ts";
import starter from "../scenario/starter.yaml";
import { writeWhole, writing } from "./write.ts";

const SCHEMA_FILE = "psyker.schema.json";

/** Writes a starter scenario, and beside it the schema that editors complete from. Returns the files written. */
export function writeStarter(file: string): string[] {
  if (RULES_FILE.test(file))
    throw new InputError(`${file} would be a rules file; psyker rules prints one to save there`);
  if (isTaken(file)) throw new InputError(`${file} already exists, and init never overwrites; choose another name`);
  writeWhole(
    file,
    /\.json$/i.test(file) ? starterJson() : `# yaml-language-server: $schema=${SCHEMA_FILE}\n${starter}`,
  );

  const schemaFile = join(dirname(file), SCHEMA_FILE);
  if (isTaken(schemaFile)) return [file];
  writeWhole(schemaFile, `${JSON.stringify(scenarioJsonSchema())}\n`);
  return [file, schemaFile];
}

function starterJson(): string {
  return `${JSON.stringify({ $schema: `./${SCHEMA_FILE}`, ...parse(starter) }, null, 2)}\n`;
}

/** A link counts, even one that leads nowhere. */
function isTaken(path: string): boolean {
  return writing(path, () => lstatSync(path, { throwIfNoEntry: false }) !== undefined);
}
