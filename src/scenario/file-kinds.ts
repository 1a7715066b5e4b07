// How files are told apart and refused, alike on disk and in the explorer.
import { LIMITS } from "../common/limits.ts";

export const RULES_FILE = /\.rules\.[^./\\]+$/i;

export const TOO_LARGE = `the file is past the limit of ${LIMITS.fileBytes / 2 ** 20} MB`;
export const NOT_UTF8 = "the file is not UTF-8 text; save it as UTF-8";

/** Whether a file of this name, found in a folder, is taken for a scenario. */
export function isScenarioName(name: string): boolean {
  return /^[^.].*\.(ya?ml|json)$/i.test(name) && !RULES_FILE.test(name) && !/\.(baseline|schema)\.json$/i.test(name);
}
