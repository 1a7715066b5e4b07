import { unique } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { DEFAULT_RULES } from "../rules/defaults.ts";
import { gridOf, pastCellLimit } from "./axes.ts";
import { type Cell, cellLabel, type ForbiddenCell, pointLabel } from "./cell.ts";
import { complete } from "./complete.ts";
import { readExpectations } from "./expectations.ts";
import { cellsOf, countCells } from "./make-cells.ts";
import { gameMetrics } from "./metric-names.ts";
import { type Parts, partsOf } from "./parts.ts";
import type { Plan } from "./plan.ts";
import { Problems, Reporter } from "./problems.ts";
import type { Expectation, Scenario } from "./scenario.ts";
import { scenarioSchema } from "./scenario-schema.ts";
import { entriesOf, type Tree } from "./tree.ts";

interface Grid {
  points: Parts[];
  cells: Cell[];
  forbidden: ForbiddenCell[];
}

/** Checks every point of a planned scenario and makes its cells. Throws InputError with all that is wrong. */
export function resolvePlan(
  plan: Plan,
  name: string,
  problems: Problems,
): Pick<Scenario, "settings" | "cells" | "forbidden"> {
  const report = new Reporter(problems, plan.base);
  const title = complete(scenarioSchema.shape.title, report.within("title")) ?? name;
  const base = partsOf(new Reporter(problems, unsweptTree(plan, problems)));
  const count = plan.axes.reduce((total, { stops }) => total * stops.length, Math.max(1, countCells(plan.base)));
  if (count > LIMITS.cells) problems.error(plan.axes.at(-1)?.at, [], pastCellLimit(count).message);
  const grid = count > LIMITS.cells ? undefined : playGrid(plan, problems);
  if (grid && !problems.hasErrors && grid.cells.length === 0) refuseEmpty(grid, report);
  const expect = expectationsOf(base, grid, report);
  problems.throwErrors();
  if (!base || !grid) throw new InputError("The scenario is incomplete");

  const { trials, seed, campaign } = base;
  const settings = {
    title,
    trials,
    seed,
    campaign,
    builds: Object.fromEntries(base.builds),
    strategies: Object.fromEntries(base.strategies),
    rules: { extends: "none" as const, ...base.rules },
    sweep: Object.fromEntries(plan.axes.map(({ target, stops }) => [target.path, stops.map(({ value }) => value)])),
    expect,
  };
  return { settings, cells: grid.cells, forbidden: grid.forbidden };
}

/** The scenario without its sweep, unless it leaves to the sweep something that it needs: then its first point. */
function unsweptTree({ base, axes, treeAt }: Plan, { home }: Problems): Tree {
  const isSound = (tree: Tree): boolean => {
    const trial = new Problems(home);
    partsOf(new Reporter(trial, tree));
    return !trial.hasErrors;
  };
  if (axes.length === 0 || isSound(base)) return base;
  const first = treeAt(axes.map(({ stops }) => stops[0].change));
  return isSound(first) ? first : base;
}

function playGrid({ axes, treeAt }: Plan, problems: Problems): Grid {
  const grid: Grid = { points: [], cells: [], forbidden: [] };
  let count = 0;
  for (const stops of gridOf(axes.map((axis) => axis.stops))) {
    const point = Object.fromEntries(stops.map(({ value }, index) => [axes[index].target.path, value]));
    const report = new Reporter(problems, treeAt(stops.map(({ change }) => change)));
    problems.note = axes.length > 0 ? ` (at ${pointLabel(point)})` : "";
    // A swept value may itself add builds or strategies.
    count += countCells(report.root);
    if (count > LIMITS.cells) {
      problems.error(axes.at(-1)?.at, [], pastCellLimit(count).message);
      break;
    }
    const parts = partsOf(report);
    if (parts) grid.points.push(parts);
    for (const cell of parts && !problems.hasErrors ? cellsOf(parts, point, report) : []) {
      if ("reason" in cell) grid.forbidden.push(cell);
      else grid.cells.push(cell);
    }
  }
  problems.note = "";
  return grid;
}

function refuseEmpty({ forbidden: [first] }: Grid, report: Reporter): void {
  const why = first
    ? `every one is forbidden, such as ${cellLabel(first)}: ${first.reason}`
    : "no build has a port or wild block that a strategy has too";
  report.within("strategies").error(`no cell is left to play; ${why}`);
}

function expectationsOf(base: Parts | undefined, grid: Grid | undefined, report: Reporter): Expectation[] {
  if (!report.within("expect").node) return [];
  const all = [...(base ? [base] : []), ...(grid?.points ?? [])];
  const namesOf = (key: "builds" | "strategies"): string[] =>
    unique([...entriesOf(report.within(key).node).keys(), ...all.flatMap((parts) => [...parts[key].keys()])]);
  const sessions = (grid?.points.length ? grid.points : all).reduce(
    (most, { campaign }) => Math.max(most, campaign.sessions),
    0,
  );
  const metrics = gameMetrics(
    unique([DEFAULT_RULES, ...all.map(({ rules }) => rules)]),
    sessions || LIMITS.needsPerCampaign,
  );
  const played = report.problems.hasErrors ? undefined : grid;
  const subjects = { metrics, build: namesOf("builds"), strategy: namesOf("strategies"), played };
  return readExpectations(subjects, report.within("expect"));
}
