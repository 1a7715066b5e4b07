import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { type Baseline, parseBaseline, printBaseline } from "../analysis/baseline/format.ts";
import { sameTree } from "../analysis/changes/tree.ts";
import { InputError } from "../common/errors.ts";
import type { FiledCheck } from "../report/check/finding.ts";
import { isFolderAt } from "./scenarios.ts";
import { writeWhole } from "./write.ts";

export const BASELINE_SUFFIX = ".baseline.json";

export function baselinesIn(folder: string): string[] {
  const files = isFolderAt(folder) ? readdirSync(folder).sort() : [];
  return files.filter((file) => file.endsWith(BASELINE_SUFFIX)).map((file) => join(folder, file));
}

/** Where another checkout keeps a folder's baselines: at the longest end of the folder's path that has any. */
export function counterpartOf(folder: string, checkout: string): string {
  const path = resolve(folder);
  const parts = path.slice(parse(path).root.length).split(sep);
  const candidates = parts.map((_, start) => join(checkout, ...parts.slice(start)));
  return candidates.find((candidate) => baselinesIn(candidate).length > 0) ?? checkout;
}

export function readBaseline(file: string): Baseline | undefined {
  return existsSync(file) ? parseBaseline(readText(file), file) : undefined;
}

function readText(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new InputError(`Could not read the baseline ${file}: ${(error as Error).message}`);
  }
}

/** A baseline in which nothing has changed is not touched. */
export function saveBaseline({ baselineFile, old, baseline }: FiledCheck): void {
  if (baseline && !sameTree(old, baseline)) writeWhole(baselineFile, printBaseline(baseline));
}
