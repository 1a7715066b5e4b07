import { own } from "../common/collections.ts";
import type { Progress, Work } from "../runner/runner.ts";
import type { Cell } from "../scenario/cell.ts";
import type { Expectation, Location, Scenario } from "../scenario/scenario.ts";
import { type Drift, driftFrom, keepingUnmoved } from "./baseline/drift.ts";
import { type Baseline, SECTIONS } from "./baseline/format.ts";
import { recordBaseline } from "./baseline/record.ts";
import { type Subjects, subjectsOf } from "./baseline/subjects.ts";
import { inputsOf } from "./changes/inputs.ts";
import { cellsOfClaims, claimsOf } from "./expect/claims.ts";
import { judgeClaims, objections, type Verdict } from "./expect/verdicts.ts";
import { evaluateSteadily, type Results, type Sampling } from "./steady.ts";

export interface ExpectationCheck {
  expectation: Expectation;
  location: Location;
  /** One for each cell that it covers. */
  verdicts: Verdict[];
  /** Empty if it holds. */
  objections: Verdict[];
}

export interface Check {
  scenario: Scenario;
  expectations: ExpectationCheck[];
  /** How many of the scenario's cells were too large to solve exactly. */
  sampledCells: number;
  /** What `--update` would write. Absent when only the expectations were checked. */
  baseline?: Baseline;
  /** Absent when there was no baseline to compare with. */
  drift?: Drift;
}

export interface CheckTarget {
  scenario: Scenario;
  /** Its baseline, if it has one. */
  old?: Baseline;
}

/** Checks the scenarios in turn, under one count of progress. */
export async function checkEach<Target extends CheckTarget>(
  work: Work,
  targets: readonly Target[],
  withBaselines: boolean,
): Promise<(Target & Check)[]> {
  const checks: (Target & Check)[] = [];
  const onProgress = ({ share }: Progress): void =>
    work.onProgress?.({ share: (checks.length + share) / targets.length });
  const part = { ...work, onProgress };
  for (const target of targets) {
    const { scenario, old } = target;
    const check = await (withBaselines ? checkScenario(part, scenario, old) : checkExpectations(part, scenario));
    checks.push({ ...target, ...check });
  }
  return checks;
}

/** Holds a scenario to its expectations, and to its baseline if it has one. */
export async function checkScenario(work: Work, scenario: Scenario, old?: Baseline): Promise<Check> {
  const subjects = subjectsOf(scenario.cells);
  const cells = SECTIONS.flatMap((section) => [...subjects[section].values()]);
  const results = await evaluateSteadily(work, cells, old && recordedSampling(subjects, old));
  const fresh = recordBaseline(inputsOf(scenario), subjects, results);
  return {
    ...(await judgeScenario(work, scenario, results)),
    baseline: old ? keepingUnmoved(old, fresh) : fresh,
    drift: old && driftFrom(old, fresh),
  };
}

/** Holds a scenario to its expectations alone, and plays only the cells that they name. */
export async function checkExpectations(work: Work, scenario: Scenario): Promise<Check> {
  return judgeScenario(work, scenario, await evaluateSteadily(work, cellsOfClaims(claimsOf(scenario))));
}

export async function judgeScenario(work: Work, scenario: Scenario, results: Results): Promise<Check> {
  const judged = Map.groupBy(await judgeClaims(work, claimsOf(scenario), results), ({ claim }) => claim.index);
  const expectations = scenario.settings.expect.map((expectation, index) => {
    const verdicts = judged.get(index) ?? [];
    return { expectation, location: scenario.locate(["expect", index]), verdicts, objections: objections(verdicts) };
  });
  const sampledCells = scenario.cells.filter((cell) => results.get(cell)?.method === "sampled").length;
  return { scenario, expectations, sampledCells };
}

function recordedSampling(subjects: Subjects, baseline: Baseline): Map<Cell, Sampling | undefined> {
  return new Map(
    SECTIONS.flatMap((section) =>
      [...subjects[section]].map(([label, cell]) => [cell, own(baseline[section], label)?.sampled] as const),
    ),
  );
}
