import type { CellChange, Diff } from "../../analysis/diff.ts";
import { cellLabel } from "../../scenario/cell.ts";
import { diffChart } from "../charts/diff.ts";
import type { ChartSpec } from "../charts/theme.ts";
import { cellFields, cellHeadings, csvEstimate, csvText, csvValue } from "../csv/table.ts";
import { DEATH_IS_A_FLOOR } from "../notes.ts";
import { type Column, plain, table } from "../terminal/text.ts";
import { cellJson, inputChangeJson } from "./json.ts";
import { atMost, distinctTexts, indent, inputChangeText, isSurvival, metricChangeText, SAMPLED_NOTE } from "./text.ts";

/** The metrics that a designer looks at first. */
const MAIN_METRICS = ["death", "delivery", "corruption", "insanity", "phenomenon"];

const MOST_LINES = 20;
const MOST_OTHER_ROWS = 10;
const MOST_CHARTED_INPUTS = 2;

const COLUMNS: Column<CellChange>[] = [
  { heading: "Cell", text: ({ cell }) => cellLabel(cell) },
  { heading: "Metric", text: ({ metric }) => metric },
  { heading: "Before", align: "right", text: (row) => distinctTexts(row.metric, [row.before, row.after])[0] },
  { heading: "After", align: "right", text: (row) => distinctTexts(row.metric, [row.before, row.after])[1] },
  { heading: "Change", align: "right", text: metricChangeText },
];

/** The inputs that changed, then the metrics by size of change. Long lists are cut short unless `all` is set. */
export function diffText({ inputs, vanished, appeared, changes }: Diff, all: boolean): string {
  const list = (caption: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${caption}:\n${indent((all ? lines : atMost(MOST_LINES, lines)).map(plain).join("\n"))}`] : [];
  const moved = changes.filter(({ change, withinNoise }) => change.value !== 0 || withinNoise);
  const isMain = ({ metric }: CellChange): boolean => MAIN_METRICS.includes(metric);
  const others = moved.filter((row) => !isMain(row) && (all || !isSurvival(row)));
  return [
    ...(inputs.length > 0 ? list("Inputs changed", inputs.map(inputChangeText)) : ["No input changed."]),
    ...list("Cells only before", vanished.map(cellLabel)),
    ...list("Cells only after", appeared.map(cellLabel)),
    ...section("Main metrics", moved.filter(isMain), all ? moved.length : MOST_LINES),
    ...section("Other metrics", others, all ? moved.length : MOST_OTHER_ROWS),
    closingText(changes, moved),
  ].join("\n\n");
}

function section(caption: string, rows: readonly CellChange[], most: number): string[] {
  if (rows.length === 0) return [];
  const rest = rows.length > most ? "\nand smaller changes, which --all lists" : "";
  return [`${caption}, largest change first:\n${indent(table(COLUMNS, rows.slice(0, most)) + rest)}`];
}

function closingText(changes: readonly CellChange[], moved: readonly CellChange[]): string {
  if (changes.length === 0) return "The two have no cell in common, so there is nothing to compare.";
  if (moved.length === 0) return "No metric changed. All values are exact.";
  const isSampled = changes.some(({ method }) => method === "sampled");
  const allNoise = moved.every(({ withinNoise }) => withinNoise) ? "Every difference is within noise.\n" : "";
  return `${allNoise}${isSampled ? SAMPLED_NOTE : "All values are exact."}\n${DEATH_IS_A_FLOOR}`;
}

export function diffChartOf({ before, after, inputs, changes }: Diff): ChartSpec {
  const files = before.file === after.file ? after.name : `${before.name} to ${after.name}`;
  const comparison = `${files}: ${atMost(MOST_CHARTED_INPUTS, inputs.map(inputChangeText)).join("; ") || "no input changed"}`;
  const charted = changes
    .filter((row) => !isSurvival(row))
    .map((row) => ({ ...row, before: row.before.value, after: row.after.value }));
  return diffChart({ comparison, changes: charted });
}

/** A row for each cell and metric. `low` and `high` bound the change. */
export function diffCsv({ changes }: Diff): string {
  const naming = cellHeadings(changes[0]?.cell ?? { point: {} });
  const rows = changes.map(({ cell, metric, before, after, change, method, withinNoise }) => [
    ...cellFields(cell),
    metric,
    csvValue(before.value),
    csvValue(after.value),
    ...csvEstimate(change),
    method,
    String(withinNoise),
  ]);
  return csvText([[...naming, "metric", "before", "after", "change", "low", "high", "method", "withinNoise"], ...rows]);
}

export function diffJson({ before, after, inputs, vanished, appeared, changes }: Diff): object {
  return {
    before: before.file,
    after: after.file,
    inputs: inputs.map(inputChangeJson),
    vanished: vanished.map(cellJson),
    appeared: appeared.map(cellJson),
    changes: changes.map(changeJson),
  };
}

function changeJson({ cell, metric, before, after, change, method, withinNoise }: CellChange): object {
  const { value, low, high } = change;
  const values = { before: before.value, after: after.value, change: value, low, high };
  return { ...cellJson(cell), metric, ...values, method, withinNoise };
}
