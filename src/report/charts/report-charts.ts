import { unique } from "../../common/collections.ts";
import type { Report } from "../report.ts";
import { corruptionChart } from "./cells/corruption.ts";
import { deathChart } from "./cells/death.ts";
import { phenomenaChart } from "./cells/phenomena.ts";
import { seriesKey } from "./cells/series.ts";
import { survivalChart } from "./cells/survival.ts";
import { tiersChart } from "./cells/tiers.ts";
import { tradeoffChart } from "./cells/tradeoff.ts";
import { type CellDigest, type Digest, digestOf } from "./digest.ts";

import { CHART_NAMES, type ChartName } from "./names.ts";
import { FIGURES } from "./sweep/figures.ts";
import { heatMaps } from "./sweep/heat-maps.ts";
import { sweepLines, sweepTrails } from "./sweep/one-path.ts";
import { CHART_WIDTH, type ChartSpec, type Frame } from "./theme.ts";
import { leftOut } from "./wording.ts";

const PLAIN_CHARTS: Record<ChartName, (digest: Digest, frame: Frame) => ChartSpec> = {
  tiers: tiersChart,
  phenomena: phenomenaChart,
  corruption: corruptionChart,
  death: deathChart,
  survival: survivalChart,
  tradeoff: tradeoffChart,
};

/** Rows, lines or dots on one chart. */
const MOST_SERIES = 60;

/** The six charts of a report, as Vega-Lite specs with their data inline, laid out for a width in pixels. */
export function reportCharts(report: Report, width = CHART_WIDTH): Record<ChartName, ChartSpec> {
  return digestCharts(digestOf(report), width);
}

export function digestCharts(digest: Digest, width: number): Record<ChartName, ChartSpec> {
  const chartOf = drawer(digest, width);
  return Object.fromEntries(CHART_NAMES.map((name) => [name, chartOf(name)])) as Record<ChartName, ChartSpec>;
}

function drawer(digest: Digest, width: number): (name: ChartName) => ChartSpec {
  const { axes, basis } = digest;
  if (axes.length > 1) return (name) => heatMaps(digest, FIGURES[name], { width, notes: [basis] });
  const shown = { ...digest, cells: firstSeries(digest.cells) };
  const cut = leftOut(
    shown.cells.length,
    digest.cells.length,
    "cells, those of the first builds; summary.csv has them all",
  );
  const frame = { width, notes: [...cut, basis] };
  if (axes.length === 0) return (name) => PLAIN_CHARTS[name](shown, frame);
  return (name) => (name === "tradeoff" ? sweepTrails(shown, frame) : sweepLines(shown, FIGURES[name], frame));
}

/** Taken build by build, so that a build's variants and strategies can still be compared. */
function firstSeries(cells: readonly CellDigest[]): CellDigest[] {
  const byBuild = [...Map.groupBy(cells, ({ build }) => build).values()].flat();
  const kept = new Set(unique(byBuild.map(seriesKey)).slice(0, MOST_SERIES));
  return cells.filter((cell) => kept.has(seriesKey(cell)));
}
