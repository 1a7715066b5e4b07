import { plural } from "../../common/format.ts";
import { baselineFinding, orphanFinding } from "./baseline-finding.ts";
import { expectationFinding } from "./expectation-finding.ts";
import type { CheckMode, CheckRun, FiledCheck, Finding, Suite } from "./finding.ts";

export function suitesOf({ mode, checks, orphans }: CheckRun): Suite[] {
  return [...checks.map((check) => checkSuite(check, mode)), ...orphans.map((file) => orphanSuite(file, mode))];
}

/** The baseline comes first, because it names the cause of whatever else has failed. */
export function checkSuite(check: FiledCheck, mode: CheckMode): Suite {
  const baseline = mode === "no-baseline" ? [] : [baselineFinding(check, mode)];
  return suiteOf(check.scenario.file, [...baseline, ...check.expectations.map(expectationFinding)]);
}

export function orphanSuite(file: string, mode: CheckMode): Suite {
  return suiteOf(file, [orphanFinding(file, mode)]);
}

function suiteOf(file: string, findings: Finding[]): Suite {
  const worst = (["failed", "noted"] as const).find((status) => findings.some((finding) => finding.status === status));
  return { file, status: worst ?? "passed", findings };
}

/** What passed, in a few words: "matches its baseline; 3 expectations hold". */
export function passedText({ findings }: Suite): string {
  const passed = findings.filter(({ status }) => status === "passed");
  const baseline = passed.filter(({ name }) => name === "baseline");
  const holding = passed.length - baseline.length;
  const expectations = holding > 0 ? [plural(holding, "expectation holds", "expectations hold")] : [];
  return [...baseline.map(({ summary }) => summary), ...expectations].join("; ");
}

/** "1 failed, 2 changed, 3 passed." */
export function totalsText(suites: readonly Suite[]): string {
  const words = { failed: "failed", noted: "changed", passed: "passed" };
  const counts = Object.entries(words).flatMap(([status, word]) => {
    const count = suites.filter((suite) => suite.status === status).length;
    return count > 0 ? [`${count} ${word}`] : [];
  });
  return `${plural(suites.length, "scenario")}: ${counts.join(", ")}.`;
}
