import { formatCount, formatOneIn, plural, significant } from "../../common/format.ts";
import type { CellResult } from "../../runner/result.ts";
import { type CellName, cellLabel, formatValue } from "../../scenario/cell.ts";
import { rulingsInForce } from "../../scenario/rulings-in-force.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { HEADLINES } from "../headline.ts";
import { DEATH_IS_A_FLOOR } from "../notes.ts";
import { resultPerCell } from "../report.ts";
import { type LineUse, lineUses } from "../run/lines.ts";
import { FALSE_ALARM, type Run } from "../run/run.ts";
import { cellTable, SUMMARY_WIDTH } from "./run-table.ts";
import { plain, table } from "./text.ts";

const MOST_ROWS = 100;
const ROWS_AT_EACH_END = 10;
const MOST_LISTED = 40;

/** What `run` prints for one scenario. */
export function runSummary(run: Run): string {
  const results = resultPerCell(run);
  const neverRolling = results.flatMap(({ cell, neverRolls }) => (neverRolls ? [{ ...cell, reason: neverRolls }] : []));
  return [
    `${plain(run.scenario.settings.title)}\n${plural(results.length, "cell")}, ${howFound(run)}`,
    results.length > MOST_ROWS ? extremes(results) : cellTable(results),
    reasons("Never rolls", neverRolling),
    reasons("Forbidden, so left out", run.scenario.forbidden),
    linesTable(lineUses(run)),
    rulings(run.scenario),
    wrap(`${LEGEND} ${DEATH_IS_A_FLOOR}`.split(" ")),
    run.method === "both" ? agreement(run) : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

const { success, phenomena } = HEADLINES;
const LEGEND = `${success.heading} and ${phenomena.heading} are per roll; the rest are for a whole campaign.`;

function howFound({ method, results }: Run): string {
  if (method === "exact") return "solved exactly";
  const cells = results.filter((result) => result.method === "sampled").map(({ cell }) => cell);
  const trials = span(
    cells.map(({ trials }) => trials),
    formatCount,
  );
  const sampled = `${trials} campaigns each, seed ${span(
    cells.map(({ seed }) => seed),
    String,
  )}`;
  return method === "both" ? `solved exactly and checked against ${sampled}` : sampled;
}

function span(values: readonly number[], format: (value: number) => string): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(format);
  return least === most ? least : `${least} to ${most}`;
}

function extremes(results: readonly CellResult[]): string {
  const ranked = results.toSorted(
    ({ metrics: a }, { metrics: b }) => a.death.value - b.death.value || b.delivery.value - a.delivery.value,
  );
  return [
    `The ${ROWS_AT_EACH_END} safest (summary.csv has every cell):\n${cellTable(ranked.slice(0, ROWS_AT_EACH_END))}`,
    `The ${ROWS_AT_EACH_END} deadliest:\n${cellTable(ranked.slice(-ROWS_AT_EACH_END))}`,
  ].join("\n\n");
}

function reasons(heading: string, cells: readonly (CellName & { reason: string })[]): string {
  const lines = cells.map((cell) => `${cellLabel(cell)}: ${cell.reason}`);
  return lines.length > 0 ? `${heading}:\n${listed(lines, "in run.json")}` : "";
}

function listed(lines: readonly string[], where: string): string {
  const more = lines.length > MOST_LISTED ? [`and ${formatCount(lines.length - MOST_LISTED)} more ${where}`] : [];
  return [...lines.slice(0, MOST_LISTED), ...more]
    .map((line) => wrap(`  ${plain(line)}`.split(/(?<=\S) /), "    "))
    .join("\n");
}

function linesTable(uses: readonly LineUse[]): string {
  if (uses.length === 0) return "";
  const times = ({ least, most }: LineUse): string =>
    most === 0 ? "never" : span([least, most], (taken) => String(significant(taken, 2)));
  const shown = table<LineUse>(
    [
      { heading: "Strategy", text: ({ variant, strategy, line }) => (line === 1 ? `${variant} / ${strategy}` : "") },
      { heading: "Line", align: "right", text: ({ line }) => String(line) },
      { heading: "Fired per campaign", align: "right", text: times },
      { heading: "When", text: ({ when }) => when },
    ],
    uses.slice(0, MOST_LISTED),
  );
  return uses.length > MOST_LISTED
    ? `${shown}\nand ${formatCount(uses.length - MOST_LISTED)} more in lines.csv`
    : shown;
}

function rulings({ settings, cells }: Scenario): string {
  const items = rulingsInForce(
    settings.rules,
    cells.map(({ variant }) => variant),
  ).map(({ ruling, value, isDefault }) => {
    if (`rules.${ruling.key}` in settings.sweep) return `${ruling.key} (swept)`;
    return `${ruling.key}=${formatValue(value)}${isDefault ? "" : " (house rule)"}`;
  });
  return wrap([
    "Rulings in force:",
    ...items.map((item, index) => plain(index < items.length - 1 ? `${item},` : item)),
  ]);
}

function agreement({ disagreements }: Run): string {
  const odds = `false alarms: ${formatOneIn(FALSE_ALARM)} runs`;
  if (disagreements.length === 0) return `Sampled and exact values agree on every metric (${odds}).`;
  const lines = disagreements.map(({ pair, metric, sampled, exact }) => {
    const [value, low, high, solved] = [sampled.value, sampled.low, sampled.high, exact].map((x) => significant(x, 6));
    return `${cellLabel(pair.exact.cell)}: ${metric} is ${solved} exactly, but ${value} (${low} to ${high}) sampled`;
  });
  return `Sampled and exact values differ by more than chance allows (${odds}):\n${listed(lines, "under --json")}`;
}

/** Words filled into lines, each after the first indented. */
function wrap(words: readonly string[], indent = ""): string {
  const lines = words.slice(0, 1);
  for (const word of words.slice(1)) {
    const fits = lines[lines.length - 1].length + word.length < SUMMARY_WIDTH;
    lines.push(fits ? `${lines.pop()} ${word}` : indent + word);
  }
  return lines.join("\n");
}
