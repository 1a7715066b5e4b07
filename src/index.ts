// The library's whole surface. docs/library.md is its guide.

export { BudgetError, FaultError, InputError } from "./common/errors.ts";
export type { Estimate } from "./metrics/measurements.ts";
export { type RunOptions, run, type SolveOptions, solve } from "./node/library.ts";
export { loadScenario } from "./node/scenarios.ts";
export { reportCharts } from "./report/charts/report-charts.ts";
export { toSvg } from "./report/charts/svg.ts";
export type { ChartSpec } from "./report/charts/theme.ts";
export { type CsvName, reportCsv } from "./report/csv/files.ts";
export type { Report } from "./report/report.ts";
export type { Run } from "./report/run/run.ts";
export type { CellResult } from "./runner/result.ts";
export type { Progress } from "./runner/runner.ts";
export type { Cell } from "./scenario/cell.ts";
export { buildScenario, parseScenario } from "./scenario/load.ts";
export type { Overrides, Scenario } from "./scenario/scenario.ts";
