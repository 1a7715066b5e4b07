import { range, sum, unique } from "../../common/collections.ts";
import { formatCount } from "../../common/format.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import type { CellResult } from "../../runner/result.ts";
import { formatValue } from "../../scenario/cell.ts";
import { SUMMARY_COLUMNS } from "../csv/summary-columns.ts";
import { HEADLINES } from "../headline.ts";
import { type Report, resultPerCell } from "../report.ts";
import { type EntryDigest, entriesOf } from "./entries.ts";
import { thin } from "./layout/scales.ts";

export type HeadlineName = keyof typeof HEADLINES;

/** All that the charts and the page need from a report, as plain data small enough to put in a page. */
export interface Digest {
  /** How the figures were got, as a sentence. */
  basis: string;
  /** Every strategy of the scenario, so that each keeps its colour when cells are filtered. */
  strategies: string[];
  /** The swept paths that take more than one value. */
  axes: SweepAxis[];
  /** The port's tiers, from worst to best. */
  portTiers: string[];
  entries: Record<Variant, EntryDigest[]>;
  /** The game sessions at which survival is drawn. */
  sessions: number[];
  cells: CellDigest[];
}

export interface SweepAxis {
  path: string;
  isNumeric: boolean;
  /** As typed, rising if they are numbers. */
  values: string[];
}

export interface CellDigest {
  variant: Variant;
  build: string;
  strategy: string;
  /** Its place on each axis. */
  at: number[];
  neverRolls?: string;
  /** Those per roll are absent if the cell never rolls. */
  headlines: Record<Exclude<HeadlineName, "success" | "phenomena">, Estimate> & Partial<Record<HeadlineName, Estimate>>;
  sessionsSurvived: Estimate;
  /** Absent where no power is delivered. */
  perPower: { death?: number; phenomena?: number };
  corruption: { bought: number; suffered: number };
  /** These two are empty in a sweep, which charts only the figures above. */
  metrics: Record<string, Estimate>;
  corruptionGains: number[];
}

const MOST_SESSIONS_DRAWN = 50;

export function digestOf(report: Report): Digest {
  const results = resultPerCell(report);
  const { setup } = results[0].cell;
  const axes = sweepAxes(results);
  const places = axes.map(({ values }) => new Map(values.map((value, index) => [value, index])));
  const sessions = thin(range(0, setup.campaign.sessions), MOST_SESSIONS_DRAWN + 1).slice(1);
  return {
    basis: basisOf(results),
    strategies: Object.keys(report.scenario.settings.strategies),
    axes,
    portTiers: Object.keys(setup.rules.port.tiers),
    entries: { port: entriesOf("port", setup.rules), wild: entriesOf("wild", setup.rules) },
    sessions,
    cells: results.map((result) => ({
      ...summaryOf(result),
      at: axes.map(({ path }, axis) => places[axis].get(formatValue(result.cell.point[path])) ?? 0),
      metrics: axes.length > 0 ? {} : chartedMetrics(result, sessions),
      corruptionGains: axes.length > 0 ? [] : result.distributions.corruption,
    })),
  };
}

function sweepAxes(results: readonly CellResult[]): SweepAxis[] {
  return Object.keys(results[0].cell.point)
    .map((path) => ({ path, values: unique(results.map(({ cell }) => formatValue(cell.point[path]))) }))
    .filter(({ values }) => values.length > 1)
    .map(({ path, values }) => {
      const isNumeric = results.every(({ cell }) => typeof cell.point[path] === "number");
      return { path, isNumeric, values: isNumeric ? values.sort((a, b) => Number(a) - Number(b)) : values };
    });
}

function basisOf(results: readonly CellResult[]): string {
  const trials = unique(results.flatMap((result) => result.trials ?? [])).sort((a, b) => a - b);
  if (trials.length === 0) return "Exact values.";
  const count = unique([trials[0], trials[trials.length - 1]])
    .map(formatCount)
    .join(" to ");
  const opening = results.some(({ method }) => method === "exact") ? "Exact where possible, otherwise" : "From";
  return `${opening} ${count} campaigns per cell.`;
}

function summaryOf(result: CellResult): Omit<CellDigest, "at" | "metrics" | "corruptionGains"> {
  const { variant, build, strategy } = result.cell;
  const column = (name: string): number | undefined => SUMMARY_COLUMNS[name](result) as number | undefined;
  const headlines = Object.entries(HEADLINES).map(([name, { estimate }]) => [name, estimate(result)]);
  return {
    variant,
    build,
    strategy,
    neverRolls: result.neverRolls,
    headlines: Object.fromEntries(headlines),
    sessionsSurvived: sessionsSurvived(result),
    perPower: { death: column("deathPerPower"), phenomena: column("phenomenaPerPower") },
    corruption: { bought: column("corruptionBought") ?? 0, suffered: column("corruptionSuffered") ?? 0 },
  };
}

/** A mean count is the sum of the chances of reaching each number. Summing the bounds too errs on the wide side. */
function sessionsSurvived({ cell, metrics }: CellResult): Estimate {
  const survival = range(1, cell.setup.campaign.sessions).map((session) => metrics[`survival.${session}`]);
  const total = (part: keyof Estimate): number => sum(survival.map((estimate) => estimate[part]));
  return { value: total("value"), low: total("low"), high: total("high") };
}

function chartedMetrics({ metrics }: CellResult, sessions: readonly number[]): Record<string, Estimate> {
  const names = Object.keys(metrics).filter((name) => /^(tier|phenomenon|death|corruption)\./.test(name));
  return Object.fromEntries(
    [...names, ...sessions.map((session) => `survival.${session}`)].map((name) => [name, metrics[name]]),
  );
}
