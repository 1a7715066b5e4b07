import { unique } from "../../../common/collections.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { strategyColour } from "../theme.ts";

export interface Series {
  label: string;
  colour: string;
  dashed: boolean;
  shape: "circle" | "diamond";
  /** One, or one for each point of a sweep. */
  cells: CellDigest[];
}

export interface BuildPanel {
  heading: string;
  series: Series[];
}

export function seriesKey({ variant, build, strategy }: CellDigest): string {
  return JSON.stringify([variant, build, strategy]);
}

export function hasBothVariants(cells: readonly CellDigest[]): boolean {
  return unique(cells.map(({ variant }) => variant)).length > 1;
}

/** " (Fate 2)", unless the cells differ in it. */
export function fateNote(cells: readonly CellDigest[]): string {
  const fates = unique(cells.map(({ headlines }) => headlines.fate.value));
  return fates.length === 1 ? ` (Fate ${fates[0]})` : "";
}

/** A panel for each build, with a series for each variant and strategy. Colour is the strategy, form the variant. */
export function seriesByBuild({ cells, strategies }: Digest): BuildPanel[] {
  const both = hasBothVariants(cells);
  const seriesOf = (members: CellDigest[]): Series => {
    const [{ variant, strategy }] = members;
    return {
      label: both ? `${variant} · ${strategy}` : strategy,
      colour: strategyColour(strategies.indexOf(strategy)),
      dashed: both && variant === "wild",
      shape: variant === "wild" ? "diamond" : "circle",
      cells: members,
    };
  };
  return [...Map.groupBy(cells, ({ build }) => build)].map(([build, members]) => ({
    heading: build + fateNote(members),
    series: [...Map.groupBy(members, seriesKey).values()].map(seriesOf),
  }));
}
