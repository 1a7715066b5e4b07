import { own } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { parseScenario } from "./load.ts";
import type { Scenario } from "./scenario.ts";

/** A scenario's text with all that it needs, for a place that has no files. */
export interface Source {
  /** A name with no folder. */
  file: string;
  text: string;
  /** The text of each rules file, by its path from the scenario or by its name alone. */
  beside: Record<string, string>;
}

export function fileNameOf(path: string): string {
  return path.replace(/^.*[/\\]/s, "");
}

/** Throws InputError. */
export function loadSource({ file, text, beside }: Source): Scenario {
  const readText = (path: string): string => {
    const found = own(beside, path) ?? own(beside, fileNameOf(path));
    if (found === undefined) throw new InputError(`there is no file ${path} in this page; add it with Open`);
    return found;
  };
  return parseScenario(text, { file, readText });
}
