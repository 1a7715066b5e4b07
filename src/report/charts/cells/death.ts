import { formatOneIn } from "../../../common/format.ts";
import { CAUSES, type Cause } from "../../../rules/vocabulary.ts";
import { formatInterval } from "../../estimates.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { captionLayer } from "../layout/captions.ts";
import { type Column, layOutRows, type Row } from "../layout/rows.ts";
import {
  asIs,
  barChannels,
  keyed,
  largest,
  measured,
  type Position,
  roundUp,
  type Span,
  TOOLTIP,
} from "../layout/scales.ts";
import { CAUSE_COLOURS, type ChartSpec, type Frame, type Layer, titled } from "../theme.ts";
import { brief, exposureOf, FLOOR, inFull, isSampled, tooltipOf } from "../wording.ts";
import { cellRows, namesOf, stack } from "./cell-rows.ts";

const CAUSE_NAMES: Record<Cause, string> = {
  warp: "Lost to the warp",
  possession: "Possession",
  injury: "Injury",
  corruption: "Corruption",
  insanity: "Insanity",
};

const DEATH: Column<CellDigest> = {
  heading: ["Death"],
  text: ({ headlines }) => (isRemote(headlines.death.value) ? "<0.001%" : brief(headlines.death, "chance")),
  bold: true,
};
const INTERVAL: Column<CellDigest> = {
  heading: ["95%", "interval"],
  text: ({ headlines }) => formatInterval(headlines.death, "chance"),
  extra: true,
};
const EXPOSURE: Column<CellDigest>[] = [
  { heading: ["Fate"], text: ({ headlines }) => brief(headlines.fate, "mean") },
  { heading: ["Rolls"], text: ({ headlines }) => brief(headlines.rolls, "mean") },
  { heading: ["Per power", "delivered"], text: ({ perPower }) => oneIn(perPower.death), extra: true },
];

function isRemote(chance: number): boolean {
  return chance > 0 && chance < 1e-5;
}

function oneIn(rate: number | undefined): string {
  if (!rate) return "–";
  return rate < 1e-6 ? "<1 in 1M" : formatOneIn(Math.min(rate, 1));
}

export function deathChart({ cells }: Digest, { width, notes }: Frame): ChartSpec {
  const seen = CAUSES.filter((cause) => cells.some(({ metrics }) => metrics[`death.${cause}`].value > 0));
  const sampled = cells.some(({ headlines }) => isSampled(headlines.death));
  const columns = [DEATH, ...(sampled ? [INTERVAL] : []), ...EXPOSURE];
  const { rows, plot, height, captions } = layOutRows({ ...cellRows(cells), columns, width });
  const domain: Span = [0, roundUp(largest(cells.map(({ headlines }) => headlines.death.high)))];
  const x = (field: string): Position =>
    measured(field, { title: "Chance of losing the psyker", unit: "chance", domain }, plot);
  const keys = seen.map((cause) => ({ label: CAUSE_NAMES[cause], colour: CAUSE_COLOURS[cause] }));
  const causes: Layer = {
    data: { values: rows.flatMap((row) => segments(row, seen)) },
    mark: "rect",
    encoding: { ...barChannels(x("from"), "to"), color: keyed("key", keys, width) },
  };
  const whiskers: Layer = {
    data: { values: rows.map(whisker) },
    mark: { type: "rule", strokeWidth: 2, strokeCap: "square" },
    encoding: { x: x("low"), x2: { field: "high" }, y: asIs("middle"), tooltip: TOOLTIP },
  };
  const whiskerNote = sampled ? " The line at a bar's end is the 95% interval." : "";
  return {
    ...titled({ title: "Death in a campaign, by cause", notes: [FLOOR + whiskerNote, ...notes], width }),
    width,
    height,
    layer: [causes, ...(sampled ? [whiskers] : []), captionLayer(captions)],
  };
}

function segments({ item: cell, top, bottom }: Row<CellDigest>, causes: readonly Cause[]): object[] {
  const parts = causes.map((cause, key) => {
    const chance = cell.metrics[`death.${cause}`];
    const tooltip = tooltipOf(cell, `${CAUSE_NAMES[cause]}: ${inFull(chance, "chance")}`, ...totalOf(cell));
    return { ...namesOf(cell), cause, ...chance, key, top, bottom, tooltip };
  });
  return stack(parts);
}

function whisker({ item: cell, middle }: Row<CellDigest>): object {
  return { ...namesOf(cell), ...cell.headlines.death, middle, tooltip: tooltipOf(cell, ...totalOf(cell)) };
}

function totalOf(cell: CellDigest): string[] {
  return [`Death by any cause: ${inFull(cell.headlines.death, "chance")}`, exposureOf(cell)];
}
