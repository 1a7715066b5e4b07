import type { Drift } from "../../analysis/baseline/drift.ts";
import type { ExpectationCheck } from "../../analysis/check.ts";
import type { Verdict } from "../../analysis/expect/verdicts.ts";
import { cellJson, inputChangeJson } from "../changes/json.ts";
import type { CheckMode, CheckRun, FiledCheck } from "./finding.ts";
import { checkSuite, orphanSuite } from "./suites.ts";

/** One object for each scenario, then one for each baseline whose scenario is gone. */
export function checkJson({ mode, checks, orphans }: CheckRun): object[] {
  const gone = orphans.map((file) => ({ file, status: orphanSuite(file, mode).status, scenarioGone: true }));
  return [...checks.map((check) => scenarioJson(check, mode)), ...gone];
}

function scenarioJson(check: FiledCheck, mode: CheckMode): object {
  const { scenario, baselineFile, drift, expectations, sampledCells } = check;
  return {
    scenario: scenario.name,
    file: scenario.file,
    status: checkSuite(check, mode).status,
    sampledCells,
    forbidden: scenario.forbidden.map((cell) => ({ ...cellJson(cell), reason: cell.reason })),
    baseline:
      mode === "no-baseline" ? null : { file: baselineFile, found: Boolean(drift), ...(drift && driftJson(drift)) },
    expectations: expectations.map(expectationJson),
  };
}

function driftJson(drift: Drift): object {
  return { ...drift, inputs: drift.inputs.map(inputChangeJson) };
}

function expectationJson({ expectation, location, verdicts, objections }: ExpectationCheck): object {
  return { ...expectation, line: location.line, holds: objections.length === 0, cells: verdicts.map(verdictJson) };
}

function verdictJson({ claim, outcome, values: [own, theirs], trials, trialsToDecide }: Verdict): object {
  const other = claim.other && { ...cellJson(claim.other), ...theirs };
  return { ...cellJson(claim.cell), outcome, ...own, other, trials, trialsToDecide };
}
