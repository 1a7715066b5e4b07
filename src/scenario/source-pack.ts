import { stringify } from "yaml";
import { own, unique } from "../common/collections.ts";
import { InputError, orRefusal } from "../common/errors.ts";
import { isMap } from "../common/merge.ts";
import { parseScenario } from "./load.ts";
import type { Scenario } from "./scenario.ts";
import { fileNameOf, loadSource, type Source } from "./source.ts";
import { type Edit, edited } from "./source-edit.ts";

/**
 * A source that gives this scenario's cells with no file and no flag: its text with the overrides written in,
 * and the rules files that it reads. `readBeside` takes paths from the scenario's folder.
 */
export function packSource(scenario: Scenario, text: string, readBeside: (path: string) => string): Source {
  const source: Source = { file: fileNameOf(scenario.file), text, beside: {} };
  const readText = (path: string): string => {
    source.beside[path] = readBeside(path);
    return source.beside[path];
  };
  const plain = orRefusal(() => parseScenario(text, { file: source.file, readText }));
  if (!(plain instanceof InputError) && !scenario.overrides.set?.length) return source;

  const { settings } = scenario;
  const candidates = [
    // Keeps the comments, but cannot say everything, such as a new order of table entries.
    ...(plain instanceof InputError ? [] : [edited(source, editsBetween(plain.settings, settings))]),
    { ...source, file: `${scenario.name}.yaml`, text: stringify(settings, { aliasDuplicateObjects: false }) },
  ];
  const packed = candidates.find((candidate) =>
    playsAlike(
      scenario,
      orRefusal(() => loadSource(candidate)),
    ),
  );
  if (!packed)
    throw new InputError("These --set flags cannot be written into this scenario; make the change in its file");
  return packed;
}

function editsBetween(before: unknown, after: unknown, path: readonly string[] = []): Edit[] {
  if (!isMap(before) || !isMap(after)) {
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [[path, after ?? null]];
  }
  const keys = unique([...Object.keys(before), ...Object.keys(after)]);
  return keys.flatMap((key) => editsBetween(own(before, key), own(after, key), [...path, key]));
}

function playsAlike({ cells }: Scenario, other: Scenario | InputError): boolean {
  if (other instanceof InputError || other.cells.length !== cells.length) return false;
  return cells.every((cell, index) => JSON.stringify(cell) === JSON.stringify(other.cells[index]));
}
