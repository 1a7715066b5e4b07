import { PUSH } from "../../rules/vocabulary.ts";
import type { CellResult } from "../../runner/result.ts";
import { cellKey, pointLabel } from "../../scenario/cell.ts";
import { thin } from "../charts/layout/scales.ts";
import { brief } from "../charts/wording.ts";
import type { Finding } from "./findings.ts";

const FETTERED = "fettered";
const MOST_COMPARISONS = 4;

/** What boldness buys and costs for each build: Push over Fettered, or else the most delivered over the safest. */
export function comparisons(results: readonly CellResult[]): Finding[] {
  const builds = [...Map.groupBy(results, ({ cell }) => cellKey({ ...cell, strategy: "" })).values()];
  return thin(
    builds.flatMap((cells) => pushOverFettered(cells) ?? boldestOverSafest(cells) ?? []),
    MOST_COMPARISONS,
  );
}

function pushOverFettered(cells: readonly CellResult[]): Finding | undefined {
  // A strategy's name is free text, so it is known by what it does.
  const [bold, safe] = [PUSH, FETTERED].map((strength) =>
    cells.find(({ cell }) => cell.setup.strategy.every(({ action }) => !action.skip && action.strength === strength)),
  );
  return bold && safe && { topic: "Push or Fettered", text: contrast([bold, "Push"], [safe, "Fettered"]) };
}

function boldestOverSafest(cells: readonly CellResult[]): Finding | undefined {
  const rolling = cells.filter(({ metrics }) => metrics.rolls.value > 0);
  const [bold] = rolling.toSorted((a, b) => b.metrics.delivery.value - a.metrics.delivery.value);
  const [safe] = rolling.toSorted((a, b) => a.metrics.death.value - b.metrics.death.value);
  if (bold === safe) return undefined;
  const named = (result: CellResult): Side => [result, `“${result.cell.strategy}”`];
  return { topic: "Most power or least risk", text: contrast(named(bold), named(safe)) };
}

type Side = [result: CellResult, name: string];

function contrast([bold, boldName]: Side, [safe, safeName]: Side): string {
  const { variant, build, point } = bold.cell;
  const who = `${variant} / ${build}${pointLabel(point) && ` (${pointLabel(point)})`}`;
  const figures = (metric: string, unit: "chance" | "mean"): string[] =>
    [bold, safe].map(({ metrics }) => brief(metrics[metric], unit));
  const [delivery, death, corruption] = [
    figures("delivery", "chance"),
    figures("death", "chance"),
    figures("corruption", "mean"),
  ];
  const baseline = safe.neverRolls ? `, while ${safeName} never rolls` : ` against ${delivery[1]} for ${safeName}`;
  return (
    `For ${who}, ${boldName} meets ${delivery[0]} of needs${baseline}. ` +
    `The price is death in ${death[0]} of campaigns against ${death[1]}, ` +
    `and ${corruption[0]} Corruption Points against ${corruption[1]}.`
  );
}
