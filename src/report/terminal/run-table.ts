import stringWidth from "fast-string-width";
import type { CellResult } from "../../runner/result.ts";
import { formatValue, pointLabel } from "../../scenario/cell.ts";
import { HEADLINES, type Headline, headlineInterval, headlineText } from "../headline.ts";
import { type Column, plain, table } from "./text.ts";

export const SUMMARY_WIDTH = 100;

/** A row per cell. Where that is too wide, what rows have in common moves to a line above them. */
export function cellTable(results: readonly CellResult[]): string {
  const figures = figureColumns(results);
  const flat = table([...nameColumns(results[0]), ...figures], results);
  const [, rule] = flat.split("\n", 2);
  return stringWidth(rule) <= SUMMARY_WIDTH ? flat : groupedTable(results, figures);
}

function groupedTable(results: readonly CellResult[], figures: readonly Column<CellResult>[]): string {
  const groups = Map.groupBy(results, ({ cell }) =>
    [cell.variant, cell.build, pointLabel(cell.point)].filter(Boolean).join(" / "),
  );
  const strategy: Column<CellResult> = { heading: "  Strategy", text: ({ cell }) => `  ${cell.strategy}` };
  const [headings, rule, ...rows] = table([strategy, ...figures], [...groups.values()].flat()).split("\n");
  const body = [...groups].flatMap(([label, members]) => [plain(label), ...rows.splice(0, members.length)]);
  return [headings, rule, ...body].join("\n");
}

function nameColumns({ cell: { point } }: CellResult): Column<CellResult>[] {
  return [
    { heading: "Variant", text: ({ cell }) => cell.variant },
    { heading: "Build", text: ({ cell }) => cell.build },
    { heading: "Strategy", text: ({ cell }) => cell.strategy },
    ...Object.keys(point).map(
      (path): Column<CellResult> => ({ heading: path, text: ({ cell }) => formatValue(cell.point[path]) }),
    ),
  ];
}

function figureColumns(results: readonly CellResult[]): Column<CellResult>[] {
  const interval: Column<CellResult> = {
    heading: "95% interval",
    text: (result) => headlineInterval(HEADLINES.death, result),
  };
  const sampled = results.some(({ method }) => method === "sampled");
  return Object.values<Headline>(HEADLINES).flatMap((headline): Column<CellResult>[] => [
    { heading: headline.heading, align: "right", text: (result) => headlineText(headline, result) },
    ...(headline === HEADLINES.death && sampled ? [interval] : []),
  ]);
}
