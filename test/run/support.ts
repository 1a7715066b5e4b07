import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { psyker } from "../support/psyker.ts";

export const DUEL = `title: A duel
trials: 2000
campaign: { sessions: 2, scenes: 2 }
builds:
  adept:
    psyRating: 3
    fate: 1
    port: { willpower: 1 }
    wild: { grade: epsilon, stats: { willpower: 40 } }
strategies:
  careful: { port: fettered, wild: { dice: 1 } }
  bold: { port: push, wild: { dice: 4, internalise: 1 } }
`;

/** Runs `psyker run` in a folder, and expects it to succeed. The arguments are split at spaces. */
export function run(cwd: string, args: string | string[]) {
  const result = psyker(["run", ...(Array.isArray(args) ? args : args.split(" "))], { cwd });
  expect(result.status, result.stderr).toBe(0);
  return result;
}

export function rowsOf(...path: string[]) {
  return parse(readFileSync(join(...path)), { columns: true });
}

/** Every file under a folder, by its name with "/" in it. */
export function filesIn(...path: string[]) {
  const folder = join(...path);
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    names.sort().map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "latin1")]),
  );
}
