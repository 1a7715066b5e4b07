import { range, sum } from "../../../common/collections.ts";
import { formatCount } from "../../../common/format.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { captionLayer } from "../layout/captions.ts";
import { type Column, layOutRows, type Row } from "../layout/rows.ts";
import { asIs, largest, type Measure, measured, roundUp, TOOLTIP } from "../layout/scales.ts";
import { type ChartSpec, COLOURS, type Frame, titled } from "../theme.ts";
import { brief, inFull, roughly, tooltipOf } from "../wording.ts";
import { cellRows, namesOf } from "./cell-rows.ts";

const MOST_BARS = 1600;
const NARROWEST_BAR = 3.5;
const FEWEST_POINTS = 10;
const ROW_HEIGHT = 28;
/** A bar lower than this many pixels is not drawn, and any other is at least one pixel high. */
const FAINTEST = 0.05;

const MEAN: Column<CellDigest> = {
  heading: ["Mean"],
  text: ({ headlines }) => brief(headlines.corruption, "mean"),
  bold: true,
};
const SOURCES: Column<CellDigest>[] = [
  { heading: ["Bought"], text: ({ corruption }) => brief(corruption.bought, "mean", 2) },
  { heading: ["Suffered"], text: ({ corruption }) => brief(corruption.suffered, "mean", 2), extra: true },
];
const SPREAD: Column<CellDigest>[] = [
  { heading: ["No", "gain"], text: ({ corruptionGains }) => roughly(corruptionGains[0]), extra: true },
  { heading: ["Median"], text: (cell) => formatCount(percentile(cell, 50)), extra: true },
  { heading: ["9 in 10", "at most"], text: (cell) => formatCount(percentile(cell, 90)) },
];

function percentile({ metrics }: CellDigest, percent: number): number {
  return metrics[`corruption.p${percent}`].value;
}

export function corruptionChart({ cells }: Digest, { width, notes }: Frame): ChartSpec {
  const buys = cells.some(({ corruption }) => corruption.bought > 0);
  const columns = [MEAN, ...(buys ? SOURCES : []), ...SPREAD];
  const { rows, plot, height, captions } = layOutRows({ ...cellRows(cells), columns, width, barHeight: ROW_HEIGHT });
  const reach = cells.flatMap((cell) => [percentile(cell, 99), cell.headlines.corruption.value, FEWEST_POINTS]);
  const last = roundUp(largest(reach));
  const bins = Math.min((plot[1] - plot[0]) / NARROWEST_BAR, MOST_BARS / rows.length);
  const step = roundUp(Math.max(1, last / bins), [1, 2, 5, 10]);
  const starts = range(0, Math.ceil(last / step)).map((bin) => bin * step);
  const gained: Measure = {
    title: "Corruption Points gained",
    unit: "mean",
    domain: [-0.5, starts.length * step - 0.5],
  };
  const x = (field: string) => measured(field, gained, plot, { labelFlush: false });
  const means = rows.map(({ item: cell, top, bottom }) => ({
    ...namesOf(cell),
    mean: cell.headlines.corruption.value,
    top,
    bottom,
    tooltip: tooltipOf(cell, `Mean gain: ${inFull(cell.headlines.corruption, "mean")}`),
  }));
  const reading = "Each row is scaled to its own tallest bar, and the dashed line is its mean.";
  const overflow = cells.some(({ corruptionGains }) => corruptionGains.length > starts.length * step)
    ? ` The last bar holds every gain from ${formatCount(starts[starts.length - 1])} up.`
    : "";
  const bought = buys ? ["Bought points are paid to internalise; the rest are suffered."] : [];
  return {
    ...titled({
      title: "Corruption gained in a campaign: the whole spread",
      notes: [reading + overflow, ...bought, ...notes],
      width,
    }),
    width,
    height,
    layer: [
      {
        data: { values: rows.flatMap((row) => histogram(row, starts, step)) },
        mark: { type: "rect", color: COLOURS.corruption },
        encoding: { x: x("from"), x2: { field: "to" }, y: asIs("top"), y2: { field: "bottom" }, tooltip: TOOLTIP },
      },
      {
        data: { values: means },
        mark: { type: "rule", strokeDash: [3, 2] },
        encoding: { x: x("mean"), y: asIs("top"), y2: { field: "bottom" }, tooltip: TOOLTIP },
      },
      captionLayer(captions),
    ],
  };
}

function histogram({ item: cell, bottom }: Row<CellDigest>, starts: readonly number[], step: number): object[] {
  const shares = starts.map((start, bin) => sum(cell.corruptionGains.slice(start, starts[bin + 1])));
  const tallest = largest(shares);
  return starts.flatMap((gain, bin) => {
    const share = shares[bin];
    const rise = (share / tallest) * ROW_HEIGHT;
    if (rise < FAINTEST) return [];
    const within = step > 1 ? `${gain} to ${gain + step - 1}` : gain;
    const points = bin === starts.length - 1 ? `${gain} or more` : within;
    const tooltip = tooltipOf(cell, `Gain of ${points}: ${brief(share, "chance")} of campaigns`);
    return {
      ...namesOf(cell),
      gain,
      share,
      from: gain - 0.5,
      to: gain - 0.5 + step * 0.9,
      top: bottom - Math.max(rise, 1),
      bottom,
      tooltip,
    };
  });
}
