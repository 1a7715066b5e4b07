import { LIMITS } from "../../common/limits.ts";
import { Allowance } from "../allowance.ts";

/** Runs of the rules that exact solving may spend on enumerating rolls. Each leaves up to 300 bytes behind. */
export const MOST_RUNS = 1_200_000;

export function memoryAllowance(): Allowance {
  return new Allowance(
    LIMITS.exactMegabytes * 1024 * 1024,
    `needs more than the ${LIMITS.exactMegabytes} MB memory budget`,
  );
}

/** Counted in multiplications. */
export function workAllowance(billionSteps: number = LIMITS.exactBillionSteps): Allowance {
  return new Allowance(billionSteps * 1e9, `needs more than the work budget of ${billionSteps} billion steps`);
}
