import type { CellDigest, Digest } from "../digest.ts";
import { scatterChart } from "../layout/scatter.ts";
import type { Dot } from "../layout/scatter-plot.ts";
import type { ChartSpec, Frame } from "../theme.ts";
import { exposureOf, FLOOR, inFull, isSampled, tooltipOf } from "../wording.ts";
import { namesOf } from "./cell-rows.ts";
import { type Series, seriesByBuild } from "./series.ts";

export const TRADEOFF_TITLE = "Death against delivery: what each strategy risks for what it gets";
export const TRADEOFF_NOTE = `Lower and further right is better. ${FLOOR}`;

export function tradeoffChart(digest: Digest, { width, notes }: Frame): ChartSpec {
  return scatterChart(
    { title: TRADEOFF_TITLE, notes: [TRADEOFF_NOTE, ...notes], width },
    seriesByBuild(digest).map(({ heading, series }) => ({
      heading,
      dots: series.map((one) => ({ ...dotOf(one.cells[0], one), label: one.label })),
    })),
  );
}

/** `where` names the cell's sweep point in its tooltip. */
export function dotOf(cell: CellDigest, { colour, shape }: Series, where: readonly string[] = []): Dot {
  const { death, met } = cell.headlines;
  const figures = [`Death: ${inFull(death, "chance")}`, `Needs met: ${inFull(met, "chance")}`, exposureOf(cell)];
  return {
    ...namesOf(cell),
    delivery: met.value,
    death: death.value,
    ...(isSampled(death) && { bounds: [death.low, death.high] }),
    colour,
    shape,
    tooltip: tooltipOf(cell, ...where, ...figures),
  };
}
