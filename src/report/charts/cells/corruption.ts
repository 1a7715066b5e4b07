import { clamp, range, sum } from "../../../common/collections.ts";
import { formatCount } from "../../../common/format.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { captionLayer } from "../layout/captions.ts";
import { type Column, layOutRows, type Row } from "../layout/rows.ts";
import { barChannels, largest, measured, type Position, roundUp, type Span } from "../layout/scales.ts";
import { type ChartSpec, COLOURS, type Frame, titled } from "../theme.ts";
import { brief, inFull, roughly, tooltipOf } from "../wording.ts";
import { cellRows, namesOf } from "./cell-rows.ts";

const MOST_BARS = 1600;
const NARROWEST_BAR = 3.5;
const FEWEST_POINTS = 10;
const PLOT_HEIGHT = 340;
const ROW_HEIGHTS = [28, 110] as const;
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

interface Bins {
  /** The least gain in each. The last has no greatest. */
  starts: number[];
  step: number;
}

export function corruptionChart({ cells }: Digest, { width, notes }: Frame): ChartSpec {
  const buys = cells.some(({ corruption }) => corruption.bought > 0);
  const columns = [MEAN, ...(buys ? SOURCES : []), ...SPREAD];
  const barHeight = Math.round(clamp(PLOT_HEIGHT / cells.length, ...ROW_HEIGHTS));
  const { rows, plot, height, captions } = layOutRows({ ...cellRows(cells), columns, width, barHeight });
  const bins = binsFor(cells, Math.min((plot[1] - plot[0]) / NARROWEST_BAR, MOST_BARS / cells.length));
  const domain: Span = [-0.5, bins.starts.length * bins.step - 0.5];
  const x = (field: string): Position =>
    measured(field, { title: "Corruption Points gained", unit: "mean", domain }, plot, { labelFlush: false });
  const bought = buys ? ["Bought points are paid to internalise; the rest are suffered."] : [];
  return {
    ...titled({
      title: "Corruption gained in a campaign: the whole spread",
      notes: [howToRead(cells, bins), ...bought, ...notes],
      width,
    }),
    width,
    height,
    layer: [
      {
        data: { values: rows.flatMap((row) => histogram(row, bins)) },
        mark: { type: "rect", color: COLOURS.corruption },
        encoding: barChannels(x("from"), "to"),
      },
      {
        data: { values: rows.map(meanLine) },
        mark: { type: "rule", strokeDash: [3, 2] },
        encoding: barChannels(x("mean"), "mean"),
      },
      captionLayer(captions),
    ],
  };
}

/** About `most` round bins, which reach past 99 campaigns in 100 of every cell. */
function binsFor(cells: readonly CellDigest[], most: number): Bins {
  const reach = cells.flatMap((cell) => [percentile(cell, 99), cell.headlines.corruption.value, FEWEST_POINTS]);
  const last = roundUp(largest(reach));
  const step = roundUp(Math.max(1, last / most), [1, 2, 5, 10]);
  return { step, starts: range(0, Math.ceil(last / step)).map((bin) => bin * step) };
}

function howToRead(cells: readonly CellDigest[], { starts, step }: Bins): string {
  const overflows = cells.some(({ corruptionGains }) => corruptionGains.length > starts.length * step);
  const last = overflows ? ` The last bar holds every gain from ${formatCount(starts[starts.length - 1])} up.` : "";
  return `Each row is scaled to its own tallest bar, and the dashed line is its mean.${last}`;
}

function meanLine({ item: cell, top, bottom }: Row<CellDigest>): object {
  const { corruption } = cell.headlines;
  const tooltip = tooltipOf(cell, `Mean gain: ${inFull(corruption, "mean")}`);
  return { ...namesOf(cell), mean: corruption.value, top, bottom, tooltip };
}

function histogram({ item: cell, top, bottom }: Row<CellDigest>, { starts, step }: Bins): object[] {
  const shares = starts.map((start, bin) => sum(cell.corruptionGains.slice(start, starts[bin + 1])));
  const tallest = largest(shares);
  return starts.flatMap((gain, bin) => {
    const share = shares[bin];
    const rise = (share / tallest) * (bottom - top);
    if (rise < FAINTEST) return [];
    const within = step > 1 ? `${gain} to ${gain + step - 1}` : gain;
    const points = bin === starts.length - 1 ? `${gain} or more` : within;
    const tooltip = tooltipOf(cell, `Gain of ${points}: ${brief(share, "chance")} of campaigns`);
    const box = { from: gain - 0.5, to: gain - 0.5 + step * 0.9, top: bottom - Math.max(rise, 1), bottom };
    return { ...namesOf(cell), gain, share, ...box, tooltip };
  });
}
