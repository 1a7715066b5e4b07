import { existsSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { type Baseline, CorruptBaseline } from "../analysis/baseline/format.ts";
import { unique } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { listWords } from "../common/format.ts";
import type { CheckMode, FiledTarget } from "../report/check/finding.ts";
import { isScenarioName } from "../scenario/file-kinds.ts";
import type { Overrides, Scenario } from "../scenario/scenario.ts";
import { BASELINE_SUFFIX, baselinesIn, counterpartOf, readBaseline } from "./baseline-files.ts";
import { isFolderAt, loadScenarios, scenariosIn } from "./scenarios.ts";

export interface Search {
  mode: CheckMode;
  /** Another checkout, whose baselines stand in for those beside the scenarios. */
  against?: string;
  overrides: Overrides;
}

export interface CheckTargets {
  targets: FiledTarget[];
  /** Baseline files whose scenario is gone. */
  orphans: string[];
}

/** Loads each named scenario with its baseline, so that all bad input is refused before any work. */
export function findCheckTargets(names: readonly string[], { mode, against, overrides }: Search): CheckTargets {
  if (against !== undefined && !isFolderAt(against)) throw new InputError(`--against: there is no folder ${against}`);
  const misnamed = names.find((name) => name.endsWith(BASELINE_SUFFIX));
  if (misnamed) throw new InputError(`${misnamed} is a baseline; name its scenario, or the folder that holds both`);
  if (mode === "no-baseline") return { targets: expectingTargets(loadScenarios(names, overrides)), orphans: [] };

  const shelfOf = (folder: string): string => (against === undefined ? folder : counterpartOf(folder, against));
  const baselineOf = (file: string): string => join(shelfOf(dirname(file)), parse(file).name + BASELINE_SUFFIX);
  const baselinesOf = (name: string): string[] =>
    isFolderAt(name) ? baselinesIn(shelfOf(name)) : [baselineOf(name)].filter(existsSync);

  const living = names.filter((name) => !isGone(name) || baselinesOf(name).length === 0);
  const scenarios = loadScenarios(living, overrides);
  refuseSharedBaselines(scenarios);
  const targets = scenarios.map((scenario) => {
    const baselineFile = baselineOf(scenario.file);
    return { scenario, baselineFile, old: oldBaseline(baselineFile, mode) };
  });
  const used = new Set(targets.map(({ baselineFile }) => resolve(baselineFile)));
  return { targets, orphans: unique(names.flatMap(baselinesOf)).filter((file) => !used.has(resolve(file))) };
}

function expectingTargets(scenarios: readonly Scenario[]): FiledTarget[] {
  if (scenarios.every(({ settings }) => settings.expect.length === 0)) {
    throw new InputError("Nothing to check: --no-baseline leaves only expectations, and no scenario has any.");
  }
  return scenarios.map((scenario) => ({ scenario, baselineFile: "" }));
}

/** Whether a name is that of a missing scenario file, or of a folder with none left. */
function isGone(name: string): boolean {
  return isFolderAt(name) ? scenariosIn(name).length === 0 : isScenarioName(basename(name)) && !existsSync(name);
}

function refuseSharedBaselines(scenarios: readonly Scenario[]): void {
  for (const namesakes of Map.groupBy(scenarios, ({ file, name }) => resolve(dirname(file), name)).values()) {
    if (unique(namesakes.map(({ file }) => resolve(file))).length === 1) continue;
    const files = listWords(namesakes.map(({ file }) => file));
    throw new InputError(`${files} would share ${namesakes[0].name}${BASELINE_SUFFIX}; rename one of them`);
  }
}

/** An update is how a corrupt baseline is mended. */
function oldBaseline(file: string, mode: CheckMode): Baseline | undefined {
  try {
    return readBaseline(file);
  } catch (error) {
    if (mode === "update" && error instanceof CorruptBaseline) return undefined;
    throw error;
  }
}
