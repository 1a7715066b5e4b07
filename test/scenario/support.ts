import { expect } from "vitest";
import { InputError } from "../../src/common/errors.ts";
import { parseScenario } from "../../src/scenario/load.ts";
import type { Overrides } from "../../src/scenario/scenario.ts";

export const BUILDS = `builds:
  adept: { psyRating: 3, port: { willpower: 1 }, wild: { grade: delta, stats: { willpower: 40 } } }
`;
export const STRATEGIES = `strategies:
  bold: { port: push, wild: { dice: 2 } }
`;
/** Four lines, so whatever follows it begins on line 5. */
export const BASE = BUILDS + STRATEGIES;

export function load(text: string, overrides: Overrides = {}, files: Record<string, string> = {}) {
  const readText = (path: string) => {
    if (!Object.hasOwn(files, path)) throw new InputError(`there is no file ${path}`);
    return files[path];
  };
  return parseScenario(text, { file: "s.yaml", overrides, readText });
}

/** The lines of the InputError that `action` must throw. */
export function refusal(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.split("\n");
  }
  return expect.unreachable("the input was accepted");
}

export function errorsOf(...args: Parameters<typeof load>) {
  return refusal(() => load(...args));
}

/** A scenario whose one build has these fields. */
export function withBuild(fields: string) {
  return `builds:\n  adept: { ${fields} }\n${STRATEGIES}`;
}

export function withStrategy(fields: string) {
  return `${BUILDS}strategies:\n  bold: { ${fields} }\n`;
}

export function withRules(fields: string) {
  return `${BASE}rules: { ${fields} }\n`;
}
