import { matchWord, unknownWord } from "../common/words.ts";
import { describeMetric } from "../metrics/catalogue.ts";
import { type CellName, cellKey, cellLabel, type ForbiddenCell } from "./cell.ts";
import { complete } from "./complete.ts";
import type { Reporter } from "./problems.ts";
import type { Expectation, Selector } from "./scenario.ts";
import { expectationSchema } from "./scenario-schema.ts";
import { childrenOf, EMPTY_MAP } from "./tree.ts";

/** What an expectation can speak of. */
export interface Subjects {
  metrics: ReadonlySet<string>;
  /** False when other errors leave unknown the metrics that the rules and the campaign name. */
  knowsRules: boolean;
  build: readonly string[];
  strategy: readonly string[];
  /** Absent when other errors leave the cells unknown. */
  played?: { cells: readonly CellName[]; forbidden: readonly ForbiddenCell[] };
}

const SIDES = ["below", "above"] as const;

/** `report` stands at the list. Names come back in their one spelling. */
export function readExpectations(subjects: Subjects, report: Reporter): Expectation[] {
  return childrenOf(report.node ?? EMPTY_MAP).flatMap((_, index) => {
    const here = report.within(index);
    const written = complete(expectationSchema, here);
    return written ? readExpectation(written, subjects, here) : [];
  });
}

function readExpectation(written: Expectation, subjects: Subjects, report: Reporter): Expectation {
  const errorsBefore = report.problems.errorCount;
  const expectation = withNames(written, subjects, report);
  const { metrics } = subjects;
  const metric = metrics.has(written.metric) ? written.metric : matchWord(written.metric, [...metrics]);
  if (metric) expectation.metric = metric;
  else if (subjects.knowsRules || !written.metric.includes("."))
    report.within("metric").error(unknownWord("metric", written.metric, [...metrics]));
  for (const side of SIDES) {
    const bound = written[side];
    if (typeof bound === "object") expectation[side] = withNames(bound, subjects, report.within(side));
  }
  checkBounds(expectation, report);
  if (metric) checkScale(expectation, report);
  if (subjects.played && report.problems.errorCount === errorsBefore) checkCells(expectation, subjects.played, report);
  return expectation;
}

function withNames<Named extends Selector>(selector: Named, subjects: Subjects, report: Reporter): Named {
  const named = { ...selector };
  for (const key of ["build", "strategy"] as const) {
    const typed = selector[key];
    if (typed === undefined) continue;
    named[key] = matchWord(typed, subjects[key]);
    if (named[key] === undefined) report.within(key).error(unknownWord(key, typed, subjects[key]));
  }
  return named;
}

function checkBounds({ below, above, between, by }: Expectation, report: Reporter): void {
  const bounds = [below, above, between].filter((bound) => bound !== undefined);
  if (bounds.length !== 1) report.error("an expectation takes exactly one of below, above and between");
  if (between && between[0] > between[1]) report.within("between").error("must give the lower bound first");
  if (by !== undefined && typeof (below ?? above) !== "object") {
    report
      .within("by")
      .error("is a margin over another cell, so the bound must name one, such as { strategy: careful }");
  }
}

/** `below: 30` for a probability is more likely 30% than a bound that cannot fail. */
function checkScale(expectation: Expectation, report: Reporter): void {
  const { metric } = expectation;
  // An entry of a nested table can come up more than once in a roll.
  if (["mean", "percentile"].includes(describeMetric(metric).kind) || metric.startsWith("phenomenon.")) return;
  for (const key of [...SIDES, "between", "by"] as const) {
    const tooLarge = [expectation[key]].flat().find((bound) => typeof bound === "number" && bound > 1);
    if (tooLarge) report.within(key).error(`${metric} runs from 0 to 1; did you mean ${tooLarge}%?`);
  }
}

export function selects({ variant, build, strategy }: Selector, cell: CellName): boolean {
  return (
    (variant ?? cell.variant) === cell.variant &&
    (build ?? cell.build) === cell.build &&
    (strategy ?? cell.strategy) === cell.strategy
  );
}

function checkCells(expectation: Expectation, played: NonNullable<Subjects["played"]>, report: Reporter): void {
  const refuse = (here: Reporter, isNamed: (cell: CellName) => boolean, none: string): void => {
    const forbidden = played.forbidden.find(isNamed);
    here.error(forbidden ? `names only forbidden cells, such as ${cellLabel(forbidden)}: ${forbidden.reason}` : none);
  };
  const isSelected = (cell: CellName): boolean => selects(expectation, cell);
  const selected = played.cells.filter(isSelected);
  if (selected.length === 0) refuse(report, isSelected, "matches no cell");
  const side = SIDES.find((key) => typeof expectation[key] === "object");
  if (!side || selected.length === 0) return;

  const other = expectation[side] as Selector;
  const pairs = selected.filter((cell) => !selects(other, cell));
  const keys = report.problems.once([played], () => new Set(played.cells.map(cellKey)));
  if (pairs.some((cell) => keys.has(cellKey({ ...cell, ...other })))) return;
  const wanted = new Set(pairs.map((cell) => cellKey({ ...cell, ...other })));
  refuse(report.within(side), (cell) => wanted.has(cellKey(cell)), "names no other cell to compare with");
}
