import { readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, sep } from "node:path";
import { version } from "../../package.json";
import { isMap } from "../common/merge.ts";
import type { RunChoices } from "../report/report.ts";
import { type RecordedScenario, restoreScenario } from "../report/run/record.ts";
import { checkChoices, type RunRequest } from "../report/run/run.ts";
import type { Overrides, Scenario } from "../scenario/scenario.ts";
import { packagePath } from "./package-files.ts";
import { RUN_RECORD } from "./report-folder.ts";
import { loadScenarios } from "./scenarios.ts";
import { GENERATOR } from "./write-claims.ts";

interface RunRecord extends RecordedScenario, RunChoices {
  version: string;
}

/** What to run for each file, folder, shipped scenario or run.json named. `choices` stand over a record's own. */
export function loadRunRequests(
  names: readonly string[],
  overrides: Overrides,
  choices: Partial<RunChoices>,
): RunRequest[] {
  const named = names.map((name) => ({ name, record: recordIn(name) }));
  const scenarios = loadScenarios(
    named.flatMap(({ name, record }) => (record ? [] : name)),
    overrides,
  );
  return [
    ...scenarios.map((scenario) => runRequest(scenario, choices)),
    ...named.flatMap(({ name, record }) => (record ? repeatRequest(name, record, overrides, choices) : [])),
  ];
}

export function runRequest(scenario: Scenario, { method = "sampled", precision }: Partial<RunChoices>): RunRequest {
  checkChoices({ method, precision });
  return { scenario, method, precision, source: sourceOf(scenario) };
}

/** A shipped scenario's name, or else a path from the working folder, so that reports do not differ by machine. */
function sourceOf({ name, file }: Scenario): string {
  if (dirname(file) === packagePath("scenarios")) return name;
  return (isAbsolute(file) ? relative(".", file) : file).replaceAll(sep, "/");
}

function repeatRequest(
  file: string,
  record: RunRecord,
  overrides: Overrides,
  choices: Partial<RunChoices>,
): RunRequest {
  const restored = restoreScenario({ ...record, name: basename(String(record.name)) }, overrides);
  const aged =
    record.version === version
      ? []
      : [`${file}:1:1: warning: version ${record.version} wrote it, so results may differ`];
  const scenario = { ...restored, file, warnings: aged, locate: () => ({ file, line: 1, column: 1 }) };
  const method = choices.method ?? record.method;
  const keepsPrecision = method !== "exact" && !overrides.set?.some((set) => set.startsWith("trials="));
  return runRequest(scenario, {
    method,
    precision: choices.precision ?? (keepsPrecision ? record.precision : undefined),
  });
}

/** Undefined for anything but a run's record; the scenario loader has the words for what else it may be. */
function recordIn(path: string): RunRecord | undefined {
  if (basename(path) !== RUN_RECORD) return undefined;
  try {
    const record = JSON.parse(readFileSync(path, "utf8"));
    return record.generator === GENERATOR && isMap(record.scenario) ? record : undefined;
  } catch {
    return undefined;
  }
}
