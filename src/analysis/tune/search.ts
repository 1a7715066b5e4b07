import { sum } from "../../common/collections.ts";
import { InputError, orRefusal } from "../../common/errors.ts";
import { formatCount, plural, significant } from "../../common/format.ts";
import { LIMITS } from "../../common/limits.ts";
import type { Work } from "../../runner/runner.ts";
import { gridOf } from "../../scenario/axes.ts";
import { formatValue, type Point } from "../../scenario/cell.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { treeChanges } from "../changes/tree.ts";
import { type Check, judgeScenario } from "../check.ts";
import { cellsOfClaims, claimsOf } from "../expect/claims.ts";
import { evaluateSteadily } from "../steady.ts";
import { type Dial, readDials } from "./dials.ts";

export interface Candidate {
  point: Point;
  distance: number;
  check: Check;
}

export interface Tuning {
  /** Where every expectation holds, the smallest change first. */
  fits: Candidate[];
  /** Where one does not, the nearest miss first. */
  misses: Candidate[];
  invalid: { point: Point; reason: string }[];
  /** Why values that their path cannot take were left out of the grid. */
  refusals: string[];
}

/** Few enough that equal distances stay equal after rounding. */
const DISTANCE_DIGITS = 10;

/** Tries every point of a grid, each `vary` being one `PATH=VALUES`, against the scenario's expectations. */
export async function tune(work: Work, scenario: Scenario, vary: readonly string[]): Promise<Tuning> {
  if (scenario.settings.expect.length === 0) {
    throw new InputError(`${scenario.file} has no expect list, so there is nothing to tune it toward`);
  }
  const dials = readDials(scenario, vary);
  const { valid, invalid } = settingsOf(scenario, dials);
  const cells = valid.flatMap(({ tuned }) => cellsOfClaims(claimsOf(tuned)));
  const results = await evaluateSteadily(work, cells);

  const candidates: Candidate[] = [];
  for (const { point, tuned } of valid) {
    const changed = treeChanges(scenario.settings, tuned.settings).map(({ path }) => path);
    const distance = significant(sum(dials.map((dial) => dial.distance(point[dial.path], changed))), DISTANCE_DIGITS);
    candidates.push({ point, distance, check: await judgeScenario(work, tuned, results) });
  }
  candidates.sort((a, b) => a.distance - b.distance);
  const misses = candidates.filter((candidate) => !isFit(candidate)).sort((a, b) => shortfallOf(a) - shortfallOf(b));
  return { fits: candidates.filter(isFit), misses, invalid, refusals: dials.flatMap(({ refusals }) => refusals) };
}

/** A point as the `PATH=VALUE` of each --set. */
export function assignmentsAt(point: Point): string[] {
  return Object.entries(point).map(([path, value]) => `${path}=${formatValue(value)}`);
}

function settingsOf(
  scenario: Scenario,
  dials: readonly Dial[],
): { valid: { point: Point; tuned: Scenario }[]; invalid: Tuning["invalid"] } {
  refuseLargeGrid(scenario, dials);
  const points = gridOf(dials.map(({ path, values }) => values.map((value) => [path, value]))).map(Object.fromEntries);
  const tried = points.map((point) => ({
    point,
    tuned: orRefusal(() => scenario.with({ set: assignmentsAt(point) })),
  }));
  const valid = tried.flatMap(({ point, tuned }) => (tuned instanceof InputError ? [] : { point, tuned }));
  const invalid = tried.flatMap(({ point, tuned }) =>
    tuned instanceof InputError ? { point, reason: tuned.message } : [],
  );
  if (valid.length === 0)
    throw new InputError(`Every setting makes the scenario invalid. The first:\n${invalid[0].reason}`);
  return { valid, invalid };
}

function refuseLargeGrid({ cells }: Scenario, dials: readonly Dial[]): void {
  const points = dials.reduce((count, { values }) => count * values.length, 1);
  if (points * cells.length <= LIMITS.cells) return;
  const size = `${plural(points, "setting")} of ${plural(cells.length, "cell")} each`;
  throw new InputError(`--vary: ${size} is past the limit of ${formatCount(LIMITS.cells)} cells`);
}

function isFit({ check }: Candidate): boolean {
  return check.expectations.every(({ objections }) => objections.length === 0);
}

function shortfallOf({ check }: Candidate): number {
  return sum(check.expectations.flatMap(({ objections }) => objections.map(({ shortfall }) => shortfall)));
}
