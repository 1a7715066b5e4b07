import type { CellResult } from "../../runner/result.ts";
import { successOf } from "../headline.ts";
import { csvEstimate, csvValue, type Field } from "./table.ts";

type Quantity = (result: CellResult) => number | undefined;

const metric =
  (name: string, whenAbsent?: number): Quantity =>
  ({ metrics }) =>
    metrics[name]?.value ?? whenAbsent;

/** One mean over another, where the second is not 0. */
const per =
  (quantity: Quantity, unit: "rolls" | "met"): Quantity =>
  (result) => {
    const units = result.metrics[unit].value;
    return units > 0 ? (quantity(result) ?? 0) / units : undefined;
  };

const death = metric("death");
const corruption = metric("corruption");
const bought = metric("corruption.bought", 0);
// Points paid past the limit are bought but not gained.
const suffered: Quantity = (result) => Math.max(0, (corruption(result) ?? 0) - (bought(result) ?? 0));
const phenomena: Quantity = ({ metrics }) => (metrics.phenomenon?.value ?? 0) * metrics.rolls.value;

function rounded(quantity: Quantity): Quantity {
  return (result) => {
    const value = quantity(result);
    return value === undefined ? undefined : csvValue(value);
  };
}

/** The columns of summary.csv, after those that name the cell. */
export const SUMMARY_COLUMNS: Record<string, (result: CellResult) => Field> = {
  success: rounded((result) => successOf(result)?.value),
  phenomenon: rounded(metric("phenomenon")),
  corruption: rounded(corruption),
  corruptionBought: rounded(bought),
  corruptionSuffered: rounded(suffered),
  insanity: rounded(metric("insanity", 0)),
  death: rounded(death),
  deathLow: ({ metrics }) => csvEstimate(metrics.death)[1],
  deathHigh: ({ metrics }) => csvEstimate(metrics.death)[2],
  fate: ({ cell }) => cell.setup.build.fate,
  fateBurned: rounded(metric("fateBurned", 0)),
  rolls: rounded(metric("rolls")),
  met: rounded(metric("met")),
  delivery: rounded(metric("delivery")),
  deathPerRoll: rounded(per(death, "rolls")),
  deathPerPower: rounded(per(death, "met")),
  corruptionPerRoll: rounded(per(corruption, "rolls")),
  corruptionPerPower: rounded(per(corruption, "met")),
  phenomenaPerPower: rounded(per(phenomena, "met")),
  method: ({ method }) => method,
  trials: ({ trials }) => trials,
  neverRolls: ({ neverRolls }) => neverRolls,
};
