import { sum } from "../../common/collections.ts";
import { formatOneIn, plural } from "../../common/format.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import { CAUSES, type Cause } from "../../rules/vocabulary.ts";
import type { CellResult } from "../../runner/result.ts";
import { cellLabel } from "../../scenario/cell.ts";
import { brief, rollsText, roughly, VARIANT_NAMES } from "../charts/wording.ts";
import { formatInterval } from "../estimates.ts";
import { comparisons } from "./comparisons.ts";

export interface Finding {
  topic: string;
  text: string;
}

const CAUSE_WORDS: Record<Cause, string> = {
  warp: "being lost to the warp",
  possession: "possession",
  injury: "injury",
  corruption: "corruption",
  insanity: "insanity",
};

/** What a reader should know first, in plain sentences. Takes one result per cell. */
export function findingsOf(results: readonly CellResult[]): Finding[] {
  const rolling = results.filter(({ metrics }) => metrics.rolls.value > 0);
  if (rolling.length === 0) return [{ topic: "No rolls", text: "No cell ever rolls, so nothing is risked or gained." }];
  return [...extremes(rolling), ...comparisons(results), ...mainCause(rolling), ...mostCorrupting(rolling)];
}

function extremes(results: readonly CellResult[]): Finding[] {
  const ranked = results.toSorted(
    ({ metrics: a }, { metrics: b }) => a.death.value - b.death.value || b.delivery.value - a.delivery.value,
  );
  const [safest, deadliest] = [ranked[0], ranked[ranked.length - 1]];
  if (ranked.length === 1) return [{ topic: "The odds", text: oddsOf(safest) }];
  if (deadliest.metrics.death.value === 0)
    return [{ topic: "No deaths", text: `${oddsOf(safest)} No cell meets more.` }];
  return [
    { topic: "Safest", text: oddsOf(safest) + rivals(safest, ranked, "as safe") },
    { topic: "Deadliest", text: oddsOf(deadliest) + rivals(deadliest, ranked, "as deadly") },
  ];
}

function oddsOf({ cell, metrics: { death, delivery, rolls }, trials }: CellResult): string {
  const odds = death.value < 0.25 && death.value > 1e-6 ? `, about ${formatOneIn(death.value)}` : "";
  const unseen =
    trials === undefined
      ? "never loses the psyker"
      : `lost no psyker in ${plural(trials, "campaign")} (95% interval ${formatInterval(death, "chance")})`;
  const risk = death.value > 0 ? `loses the psyker in ${brief(death, "chance")} of campaigns${odds}` : unseen;
  const exposure = `${rollsText(rolls)} and ${plural(cell.setup.build.fate, "Fate point")}`;
  return `${cellLabel(cell)} ${risk}. It meets ${brief(delivery, "chance")} of needs, with ${exposure}.`;
}

/** Other cells whose chance of death cannot be told from this one's. */
function rivals(result: CellResult, results: readonly CellResult[], likeness: string): string {
  const count = results.filter(
    (other) => other !== result && overlap(other.metrics.death, result.metrics.death),
  ).length;
  if (count === 0) return "";
  const doubt = result.method === "sampled" ? ", as far as sampling can tell" : "";
  return ` ${plural(count, "other cell is", "other cells are")} ${likeness}${doubt}.`;
}

/** Exact values that differ by less than this share are a tie, set apart by rounding alone. */
const ROUNDING = 1e-9;

function overlap(a: Estimate, b: Estimate): boolean {
  return a.low <= b.high * (1 + ROUNDING) && b.low <= a.high * (1 + ROUNDING);
}

function mainCause(results: readonly CellResult[]): Finding[] {
  const sentences = [...Map.groupBy(results, ({ cell }) => cell.variant)].flatMap(([variant, members]) => {
    const total = (metric: string): number => sum(members.map(({ metrics }) => metrics[metric].value));
    if (total("death") === 0) return [];
    const [first, second] = CAUSES.toSorted((a, b) => total(`death.${b}`) - total(`death.${a}`));
    const shareOf = (cause: Cause): string => roughly(total(`death.${cause}`) / total("death"));
    const next = total(`death.${second}`) > 0 ? `, and ${CAUSE_WORDS[second]} for ${shareOf(second)}` : "";
    const where = VARIANT_NAMES[variant].toLowerCase();
    return `In the ${where}, ${CAUSE_WORDS[first]} accounts for ${shareOf(first)} of deaths${next}.`;
  });
  return sentences.length > 0 ? [{ topic: "Main cause of death", text: sentences.join(" ") }] : [];
}

function mostCorrupting(results: readonly CellResult[]): Finding[] {
  const { cell, metrics } = results.reduce((most, result) =>
    result.metrics.corruption.value > most.metrics.corruption.value ? result : most,
  );
  if (metrics.corruption.value === 0) return [];
  const bought = metrics["corruption.bought"];
  const paid = bought?.value ? ` and pays ${brief(bought, "mean")} to internalise` : "";
  const mean = `${cellLabel(cell)} gains ${brief(metrics.corruption, "mean")} Corruption Points on average${paid}.`;
  return [
    {
      topic: "Most corruption",
      text: `${mean} Nine campaigns in ten gain at most ${metrics["corruption.p90"].value}.`,
    },
  ];
}
