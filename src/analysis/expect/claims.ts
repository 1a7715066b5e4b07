import { unique } from "../../common/collections.ts";
import { type Cell, cellKey } from "../../scenario/cell.ts";
import { selects } from "../../scenario/expectations.ts";
import type { Expectation, Scenario } from "../../scenario/scenario.ts";

/** One expectation's demand on one cell: that a metric, less the other cell's if there is one, lies in a range. */
export interface Claim {
  /** Its place in the scenario's `expect` list. */
  index: number;
  metric: string;
  cell: Cell;
  other?: Cell;
  least: number;
  most: number;
  /** Whether the ends of the range are themselves ruled out. */
  strict: boolean;
}

export function claimsOf({ settings, cells }: Scenario): Claim[] {
  const byKey = new Map(cells.map((cell) => [cellKey(cell), cell]));
  return settings.expect.flatMap((expectation, index) => {
    const demand = { index, metric: expectation.metric, ...rangeOf(expectation) };
    const selected = cells.filter((cell) => selects(expectation, cell));
    const bound = expectation.below ?? expectation.above;
    if (typeof bound !== "object") return selected.map((cell) => ({ ...demand, cell }));
    return selected.flatMap((cell) => {
      const other = byKey.get(cellKey({ ...cell, ...bound }));
      return other && other !== cell ? { ...demand, cell, other } : [];
    });
  });
}

export function cellsOfClaims(claims: readonly Claim[]): Cell[] {
  return unique(claims.flatMap(({ cell, other }) => (other ? [cell, other] : [cell])));
}

function rangeOf({ below, above, between, by }: Expectation): Pick<Claim, "least" | "most" | "strict"> {
  if (between) return { least: between[0], most: between[1], strict: false };
  const [margin, strict] = [by ?? 0, by === undefined];
  return below === undefined
    ? { least: typeof above === "number" ? above : margin, most: Number.POSITIVE_INFINITY, strict }
    : { least: Number.NEGATIVE_INFINITY, most: typeof below === "number" ? below : -margin, strict };
}
