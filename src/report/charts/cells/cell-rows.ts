import type { Variant } from "../../../rules/vocabulary.ts";
import type { CellDigest } from "../digest.ts";
import type { RowPlan } from "../layout/rows.ts";
import { tooltipOf, VARIANT_NAMES } from "../wording.ts";

export function byVariant(cells: readonly CellDigest[]): [Variant, CellDigest[]][] {
  return [...Map.groupBy(cells, ({ variant }) => variant)];
}

export function rowName({ build, strategy }: CellDigest): string[] {
  return [build, strategy];
}

/** A row for each cell, under its variant. */
export function cellRows(cells: readonly CellDigest[]): Pick<RowPlan<CellDigest>, "groups" | "name" | "tooltip"> {
  return {
    groups: byVariant(cells).map(([variant, members]) => [VARIANT_NAMES[variant], members]),
    name: rowName,
    tooltip: (cell) => tooltipOf(cell),
  };
}

/** The fields that say whose datum it is, for anyone who opens the spec. */
export function namesOf({ variant, build, strategy }: CellDigest): Pick<CellDigest, "variant" | "build" | "strategy"> {
  return { variant, build, strategy };
}

/** Each part with where it starts and ends when they are laid end to end. */
export function stack<Part extends { value: number }>(parts: readonly Part[]): (Part & { from: number; to: number })[] {
  let to = 0;
  return parts
    .filter(({ value }) => value > 0)
    .map((part) => {
      const from = to;
      to += part.value;
      return { ...part, from, to };
    });
}
