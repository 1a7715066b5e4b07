import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, orRefusal } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { matchWord, nearestWord, quote } from "../common/words.ts";
import { isScenarioName, NOT_UTF8, RULES_FILE, TOO_LARGE } from "../scenario/file-kinds.ts";
import { buildScenario, parseScenario } from "../scenario/load.ts";
import type { Overrides, Scenario } from "../scenario/scenario.ts";
import { packagePath } from "./package-files.ts";

const SHIPPED = packagePath("scenarios");

/** Loads files, the scenarios in folders, and shipped scenarios by name. Throws all of their errors together. */
export function loadScenarios(names: readonly string[], overrides: Overrides = {}): Scenario[] {
  const found = names.flatMap<string | InputError>((name) => orRefusal(() => findScenarios(name)));
  const loaded = [...new Set(found)].map((file) =>
    typeof file === "string" ? orRefusal(() => parseScenario(readText(file), { file, readText, overrides })) : file,
  );
  const errors = loaded.filter((result) => result instanceof InputError);
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join("\n"));
  return loaded as Scenario[];
}

export function loadScenario(name: string, overrides?: Overrides): Scenario {
  const files = findScenarios(name);
  if (files.length > 1) throw new InputError(`${name} holds ${files.length} scenarios; name one, such as ${files[0]}`);
  return loadScenarios(files, overrides)[0];
}

/** The scenario named or, for a rules file or no name at all, one that holds nothing but rules. */
export function loadRules(name: string | undefined, overrides: Overrides): Scenario {
  if (name !== undefined && !RULES_FILE.test(name)) return loadScenario(name, overrides);
  // Any valid rules allow this build and this strategy.
  const anyPsyker = { builds: { any: { psyRating: LIMITS.amount, port: {} } }, strategies: { any: { port: "skip" } } };
  return buildScenario({ ...anyPsyker, rules: { extends: name } }, { name: "rules", overrides, readText });
}

export function shippedNames(): string[] {
  return scenariosIn(SHIPPED).map((file) => basename(file, ".yaml"));
}

function findScenarios(name: string): string[] {
  if (RULES_FILE.test(name)) {
    throw new InputError(`${name} is a rules file, not a scenario; use it with --set rules.extends=${name}`);
  }
  const isFolder = isFolderAt(name);
  if (existsSync(name) && !isFolder) return [name];
  const inFolder = isFolder ? scenariosIn(name).map((file) => join(name, file)) : [];
  if (inFolder.length > 0) return inFolder;
  const shipped = matchWord(name, shippedNames());
  if (shipped) return [join(SHIPPED, `${shipped}.yaml`)];
  throw new InputError(isFolder ? `The folder ${name} holds no scenario files` : whyNotFound(name));
}

export function isFolderAt(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function scenariosIn(folder: string): string[] {
  return reading(folder, () => readdirSync(folder))
    .filter((file) => isScenarioName(file) && !isFolderAt(join(folder, file)))
    .sort();
}

function whyNotFound(name: string): string {
  const folder = dirname(name);
  const beside = isFolderAt(folder) ? scenariosIn(folder).map((file) => join(folder, file)) : [];
  const nearest = nearestWord(name, [...beside, ...shippedNames()]) ?? "";
  const shipped = `The shipped scenarios are ${shippedNames().join(", ")}.`;
  return `There is no file, folder or shipped scenario ${quote(name)}; did you mean ${quote(nearest)}?\n${shipped}`;
}

/** A scenario or rules file's text. Throws InputError. */
export function readText(file: string): string {
  const stats = reading(file, () => statSync(file));
  if (!stats.isFile()) throw new InputError(`${file} is not a file`);
  if (stats.size > LIMITS.fileBytes) throw new InputError(`${file}:1:1: ${TOO_LARGE}`);
  const bytes = reading(file, () => readFileSync(file));
  if (!isUtf8(bytes)) throw new InputError(`${file}:1:1: ${NOT_UTF8}`);
  return bytes.toString();
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(code === "ENOENT" ? `there is no file ${path}` : `Could not read ${path}: ${message}`);
  }
}
