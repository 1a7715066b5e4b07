import { mapValues } from "../../analysis/changes/tree.ts";
import {
  RANKED_METRICS,
  type RankedMetric,
  type Reading,
  type RulingEffect,
  type RulingRanking,
} from "../../analysis/rulings.ts";
import { cellLabel, formatValue } from "../../scenario/cell.ts";
import type { ChartSpec } from "../charts/theme.ts";
import { type ChartedRuling, tornadoChart } from "../charts/tornado.ts";
import { cellFields, csvEstimate, csvText } from "../csv/table.ts";
import { DEATH_IS_A_FLOOR } from "../notes.ts";
import { type Column, plain, table } from "../terminal/text.ts";
import { indent, metricChangeText, SAMPLED_NOTE } from "./text.ts";

const HEADINGS: Record<RankedMetric, string> = { death: "Death", delivery: "Delivery", corruption: "Corruption" };

const COLUMNS: Column<RulingEffect>[] = [
  { heading: "Ruling", text: ({ reading }) => readingText(reading) },
  { heading: "Cell", text: ({ cell }) => cellLabel(cell) },
  ...RANKED_METRICS.map(
    (metric): Column<RulingEffect> => ({
      heading: HEADINGS[metric],
      align: "right",
      text: ({ changes }) => metricChangeText(changes[metric]),
    }),
  ),
];

function readingText({ ruling, value }: Reading): string {
  return `${ruling.key}=${formatValue(value)}`;
}

function hasEffect({ changes }: RulingEffect): boolean {
  return RANKED_METRICS.some((metric) => changes[metric].change.value !== 0);
}

/** Each reading in the cell that it affects most, or with `all` in every cell that it affects. */
export function rulingsText({ effects }: RulingRanking, all: boolean): string {
  const leaders = [...Map.groupBy(effects, ({ reading }) => reading).values()].map(([largest]) => largest);
  const rows = (all ? effects : leaders).filter(hasEffect);
  const idle = leaders.filter((effect) => !hasEffect(effect)).map(({ reading }) => plain(readingText(reading)));
  const scope = all ? "in each cell that it affects" : "in the cell that it affects most (--all lists every cell)";
  const isSampled = effects.some(({ changes }) => changes.death.method === "sampled");
  return [
    ...(rows.length > 0 ? [`What each other reading changes, ${scope}:\n${indent(table(COLUMNS, rows))}`] : []),
    ...(idle.length > 0 ? [`No effect on death, delivery or corruption here:\n${indent(idle.join("\n"))}`] : []),
    ...rows.slice(0, 1).map(firstToSettle),
    `${isSampled ? SAMPLED_NOTE : "All values are exact."}\n${DEATH_IS_A_FLOOR}`,
  ].join("\n\n");
}

function firstToSettle({ reading: { ruling, inForce } }: RulingEffect): string {
  return plain(`Settle first: ${ruling.question} (rules.${ruling.key}, now ${formatValue(inForce)})`);
}

/** What was left out. */
export function rulingsNotes({ skipped, ignoredSweep }: RulingRanking): string[] {
  return [
    ...(ignoredSweep ? ["The scenario's sweep is left out. Choose one of its points with --set."] : []),
    ...skipped.map((reading) => plain(`Skipped ${readingText(reading)}: ${reading.reason}`)),
  ];
}

export function rulingsCsv({ effects }: RulingRanking): string {
  const figures = RANKED_METRICS.flatMap((metric) => [metric, `${metric}.low`, `${metric}.high`]);
  const rows = effects.map(({ reading, cell, changes }) => [
    reading.ruling.key,
    formatValue(reading.value),
    ...cellFields(cell),
    ...RANKED_METRICS.flatMap((metric) => csvEstimate(changes[metric].change)),
    changes.death.method,
  ]);
  return csvText([["ruling", "value", "variant", "build", "strategy", ...figures, "method"], ...rows]);
}

export function rulingsJson({ effects }: RulingRanking): object[] {
  return effects.map((effect) => {
    const { changes } = effect;
    const { method } = changes.death;
    const bounds = mapValues(changes, ({ change }) => [change.low, change.high]);
    return { ...flatEffect(effect), method, intervals: method === "sampled" ? bounds : undefined };
  });
}

/** Readings with no effect are left out, unless there are no others. */
export function rulingsChart({ effects }: RulingRanking): ChartSpec {
  const effective = new Set(effects.filter(hasEffect).map(({ reading }) => reading));
  return tornadoChart(effects.filter(({ reading }) => effective.size === 0 || effective.has(reading)).map(flatEffect));
}

function flatEffect({ reading, cell: { variant, build, strategy }, changes }: RulingEffect): ChartedRuling {
  const [death, delivery, corruption] = RANKED_METRICS.map((metric) => changes[metric].change.value);
  return { ruling: reading.ruling.key, value: reading.value, variant, build, strategy, death, delivery, corruption };
}
