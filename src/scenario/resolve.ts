import { unique } from "../common/collections.ts";
import { LIMITS } from "../common/limits.ts";
import { DEFAULT_RULES } from "../rules/defaults.ts";
import { gridOf, pastCellLimit } from "./axes.ts";
import { type Cell, cellLabel, type ForbiddenCell, pointLabel } from "./cell.ts";
import { readExpectations } from "./expectations.ts";
import { cellsOf, countCells } from "./make-cells.ts";
import { gameMetrics } from "./metric-names.ts";
import { type Parts, partsOf } from "./parts.ts";
import type { Plan } from "./plan.ts";
import { Problems, Reporter } from "./problems.ts";
import type { Expectation, Scenario, Settings } from "./scenario.ts";
import { childOf, dataOf, entriesOf, type Tree } from "./tree.ts";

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
  const base = partsOf(new Reporter(problems, unsweptTree(plan, problems)));
  const count = plan.axes.reduce((total, { stops }) => total * stops.length, Math.max(1, countCells(plan.base)));
  if (count > LIMITS.cells) problems.error(plan.axes.at(-1)?.at, [], pastCellLimit(count).message);
  const grid = count > LIMITS.cells ? undefined : makeGrid(plan, problems);
  if (grid && !problems.hasErrors && grid.cells.length === 0) refuseEmpty(grid, report);
  const expect = expectationsOf(base, grid, report);
  problems.throwErrors();
  // Only an error leaves the base or the grid unknown.
  const { cells, forbidden } = grid as Grid;
  return { settings: settingsOf(plan, name, base as Parts, expect), cells, forbidden };
}

function settingsOf({ base, axes }: Plan, name: string, parts: Parts, expect: Expectation[]): Settings {
  const title = childOf(base, "title");
  return {
    title: String((title && dataOf(title)) ?? name),
    trials: parts.trials,
    seed: parts.seed,
    campaign: parts.campaign,
    builds: Object.fromEntries(parts.builds),
    strategies: Object.fromEntries(parts.strategies),
    rules: { extends: "none", ...parts.rules },
    sweep: Object.fromEntries(axes.map(({ target, stops }) => [target.path, stops.map(({ value }) => value)])),
    expect,
  };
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

function makeGrid({ axes, treeAt }: Plan, problems: Problems): Grid {
  const grid: Grid = { points: [], cells: [], forbidden: [] };
  let count = 0;
  for (const stops of gridOf(axes.map((axis) => axis.stops))) {
    const point = Object.fromEntries(stops.map(({ value }, index) => [axes[index].target.path, value]));
    const report = new Reporter(problems, treeAt(stops.map(({ change }) => change)));
    problems.note = axes.length > 0 ? ` (at ${pointLabel(point)})` : "";
    // A swept value may itself add builds or strategies.
    const cast = [report.within("builds").node, report.within("strategies").node];
    count += problems.once(["cells", ...cast], () => countCells(report.root));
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
    unique(
      [entriesOf(report.within(key).node), ...unique(all.map((parts) => parts[key]))].flatMap((map) => [...map.keys()]),
    );
  const sessions = (grid?.points ?? all).reduce((most, { campaign }) => Math.max(most, campaign.sessions), 0);
  const metrics = gameMetrics(unique([DEFAULT_RULES, ...all.map(({ rules }) => rules)]), sessions);
  const played = report.problems.hasErrors ? undefined : grid;
  const subjects = {
    metrics,
    knowsRules: sessions > 0,
    build: namesOf("builds"),
    strategy: namesOf("strategies"),
    played,
  };
  return readExpectations(subjects, report.within("expect"));
}
