import type { Cell } from "../scenario/cell.ts";

/** What seeds a cell's dice: never the file, the cell's position or the sweep point, so that no edit elsewhere moves it. */
export function streamOf(
  { seed, variant, build, strategy }: Pick<Cell, "seed" | "variant" | "build" | "strategy">,
  purpose = "",
): string {
  return JSON.stringify([seed, variant, build, strategy, purpose]);
}
