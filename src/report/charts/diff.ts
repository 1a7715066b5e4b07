import { describeMetric } from "../../metrics/catalogue.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import { type CellName, cellLabel, formatValue } from "../../scenario/cell.ts";
import { captionLayer } from "./layout/captions.ts";
import { changeAxis, colourOf, signed, unitOf } from "./layout/changes.ts";
import { layOutRows, nameWidthFor } from "./layout/rows.ts";
import { asIs, barChannels } from "./layout/scales.ts";
import { shorten } from "./text.ts";
import { CHART_WIDTH, type ChartSpec, type Layer, type Layered, PANEL_TITLE, titled } from "./theme.ts";
import { brief, isSampled, leftOut } from "./wording.ts";

export interface ChartedChange {
  cell: CellName;
  metric: string;
  before: number;
  after: number;
  /** After minus before, with its 95% interval. */
  change: Estimate;
}

export interface ChartedDiff {
  /** What was compared, such as "core.yaml to core.yaml with rules.port.target=11". */
  comparison: string;
  /** Largest first. */
  changes: readonly ChartedChange[];
}

/** These come first if they moved; then the other metrics, in the order given. */
const LEADING = ["death", "delivery", "corruption"];
const MOST_METRICS = 5;
const MOST_CELLS = 12;

/** A panel for each metric that moved most, with a bar for each cell. */
export function diffChart({ comparison, changes }: ChartedDiff): ChartSpec {
  const moved = changes.filter(({ change }) => change.value !== 0);
  const rank = (metric: string): number => (LEADING.includes(metric) ? LEADING.indexOf(metric) : LEADING.length);
  const byMetric = Map.groupBy(moved, ({ metric }) => metric);
  // It is delivery again, in other units.
  if (byMetric.has("delivery")) byMetric.delete("met");
  const panels = [...byMetric]
    .sort(([a], [b]) => rank(a) - rank(b))
    .slice(0, MOST_METRICS)
    .map(([, members]) =>
      members.toSorted((a, b) => Math.abs(b.change.value) - Math.abs(a.change.value)).slice(0, MOST_CELLS),
    );
  const shown = panels.flat();
  const notes = [
    comparison,
    shown.length > 0
      ? "A change in a chance is in percentage points. Each panel has its own scale."
      : "No figure moved.",
    ...(shown.some(({ change }) => isSampled(change)) ? ["Lines are 95% intervals; a pale bar is within noise."] : []),
    ...leftOut(shown.length, moved.length, "changes"),
  ];
  const nameWidth = nameWidthFor(shown.map(nameOf), CHART_WIDTH);
  return {
    ...titled({ title: "What the change does to the odds", notes }),
    vconcat: panels.map((members) => metricPanel(members, nameWidth)),
    spacing: 22,
  };
}

function nameOf({ cell }: ChartedChange): string[] {
  return [cell.variant, cell.build, cell.strategy, ...Object.values(cell.point).map(formatValue)];
}

function metricPanel(changes: readonly ChartedChange[], nameWidth: number): Layered {
  const [{ metric }] = changes;
  const unit = unitOf(metric);
  const { label } = describeMetric(metric);
  const tooltip = ({ cell, change }: ChartedChange): string => {
    const interval = isSampled(change) ? ` (${signed(change.low, unit)} to ${signed(change.high, unit)})` : "";
    return `${cellLabel(cell)}\n${label}: ${signed(change.value, unit)}${interval}`;
  };
  const { rows, plot, height, captions } = layOutRows({
    groups: [["", changes]],
    name: nameOf,
    tooltip,
    columns: [
      { heading: ["Before"], text: ({ before }) => brief(before, unit, 4) },
      { heading: ["After"], text: ({ after }) => brief(after, unit, 4) },
      { heading: ["Change"], text: ({ change }) => signed(change.value, unit), bold: true },
    ],
    width: CHART_WIDTH,
    nameWidth,
    barHeight: 14,
  });
  const values = rows.map(({ item, ...place }) => ({
    cell: cellLabel(item.cell),
    metric,
    from: 0,
    ...item.change,
    withinNoise: item.change.low <= 0 && item.change.high >= 0,
    ...place,
    tooltip: tooltip(item),
  }));
  const bounds = values.flatMap(({ low, high }) => [low, high]);
  const { x, zero } = changeAxis(bounds, unit, plot);
  const bars: Layer = {
    mark: { type: "rect", color: colourOf(metric), opacity: { expr: "datum.withinNoise ? 0.3 : 1" } },
    encoding: barChannels(x("value"), "from"),
  };
  const whiskers: Layer = {
    mark: { type: "rule", strokeWidth: 1.5 },
    encoding: { x: x("low"), x2: { field: "high" }, y: asIs("middle") },
  };
  return {
    title: { text: shorten(label, CHART_WIDTH, PANEL_TITLE), fontSize: PANEL_TITLE.size, offset: 0 },
    width: CHART_WIDTH,
    height,
    data: { values },
    layer: [bars, ...(values.some(isSampled) ? [whiskers] : []), zero, captionLayer(captions)],
  };
}
