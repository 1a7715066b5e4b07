import type { Estimate } from "../../../metrics/measurements.ts";
import { exactly } from "../../../metrics/measurements.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { type Line, lineChart } from "../layout/lines.ts";
import { largest, roundUp } from "../layout/scales.ts";
import type { ChartSpec, Frame } from "../theme.ts";
import { exposureOf, FLOOR, inFull, isSampled, leftOut, roughly, tooltipOf } from "../wording.ts";
import { namesOf } from "./cell-rows.ts";
import { seriesByBuild } from "./series.ts";

export function survivalChart(digest: Digest, { width, notes }: Frame): ChartSpec {
  const { cells, sessions } = digest;
  const last = sessions[sessions.length - 1];
  const survival = ({ metrics }: CellDigest, session: number): Estimate => metrics[`survival.${session}`] ?? exactly(1);
  const pointsOf = (cell: CellDigest): Line["points"] =>
    [0, ...sessions].map((step) => {
      const chance = survival(cell, step);
      const when = step === 0 ? "at the start" : `after game session ${step}`;
      const tooltip = tooltipOf(cell, `In play ${when}: ${inFull(chance, "chance")}`, exposureOf(cell));
      return { ...namesOf(cell), step, ...chance, tooltip };
    });
  const panels = seriesByBuild(digest).map(({ heading, series }) => ({
    heading,
    lines: series.map(({ cells: [cell], ...look }) => ({
      ...look,
      figure: roughly(survival(cell, last).value),
      points: pointsOf(cell),
    })),
  }));
  const fall = roundUp(Math.max(0.01, largest(cells.map((cell) => 1 - survival(cell, last).low))));
  const bands = cells.some(({ headlines }) => isSampled(headlines.death)) ? " Bands are 95% intervals." : "";
  return lineChart(
    {
      title: "Survival by game session",
      notes: [FLOOR + bands, ...leftOut(sessions.length, last, "game sessions, evenly spaced"), ...notes],
      width,
    },
    {
      panels,
      x: { title: "Game sessions played", domain: [0, last], whole: true },
      y: { title: "Still in play", unit: "chance", domain: [1 - fall, 1] },
    },
  );
}
