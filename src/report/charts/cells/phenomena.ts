import type { CellDigest, Digest } from "../digest.ts";
import type { Danger, EntryDigest } from "../entries.ts";
import { captionLayer } from "../layout/captions.ts";
import { asIs, barChannels, type Key, keyed, largest } from "../layout/scales.ts";
import { CAUSE_COLOURS, type ChartSpec, COLOURS, type Frame, type Layer, titled } from "../theme.ts";
import { leftOut, VARIANT_NAMES } from "../wording.ts";
import { byVariant } from "./cell-rows.ts";
import { drawTables, type Panel, WORST_FIRST } from "./phenomena-table.ts";

const KEYS: Record<Danger, Key> = {
  deadly: { label: "† Can end the psyker outright", colour: COLOURS.death },
  wounds: { label: "Can wound", colour: CAUSE_COLOURS.injury },
  none: { label: "Neither", colour: COLOURS.phenomenon },
};

/** For each variant. */
const MOST_ENTRIES = 60;

export function phenomenaChart(digest: Digest, { width, notes }: Frame): ChartSpec {
  const seen = byVariant(digest.cells).map(([variant, cells]) => ({
    heading: VARIANT_NAMES[variant],
    cells,
    entries: digest.entries[variant].filter((entry) => peakRate(entry, cells) > 0),
  }));
  const panels = seen.map((panel) => ({ ...panel, entries: mostTelling(panel) }));
  const [shown, all] = [panels, seen].map((list) => list.flatMap(({ entries }) => entries).length);
  const peak = largest(panels.flatMap(({ entries, cells }) => entries.map((entry) => peakRate(entry, cells))));
  const { tiles, captions, height } = drawTables(panels, width);
  return {
    ...titled({
      title: "Phenomena: how often each entry comes up",
      notes: [
        "Times per 100 rolls. A stronger colour is more often; a blank is never seen.",
        ...leftOut(shown, all, "entries, the deadly and the commonest"),
        ...notes,
      ],
      width,
    }),
    width,
    height,
    layer: [tileLayer(tiles, peak, width), captionLayer(captions)],
  };
}

function tileLayer(tiles: readonly object[], peak: number, width: number): Layer {
  const keys = WORST_FIRST.map((danger) => KEYS[danger]);
  return {
    data: { values: tiles },
    mark: "rect",
    encoding: {
      ...barChannels(asIs("left"), "right"),
      color: keyed("key", keys, width),
      // Never so strong that the figure on it is hard to read, in light or dark.
      opacity: {
        field: "value",
        type: "quantitative",
        scale: { type: "sqrt", domain: [0, peak], range: [0.1, 0.6] },
        legend: null,
      },
    },
  };
}

function peakRate({ metric }: EntryDigest, cells: readonly CellDigest[]): number {
  return largest(cells.map(({ metrics }) => metrics[metric]?.value ?? 0));
}

function mostTelling({ entries, cells }: Panel): EntryDigest[] {
  const deadly = (entry: EntryDigest): number => Number(entry.danger === "deadly");
  const ranked = entries.toSorted((a, b) => deadly(b) - deadly(a) || peakRate(b, cells) - peakRate(a, cells));
  const kept = new Set(ranked.slice(0, MOST_ENTRIES));
  return entries.filter((entry) => kept.has(entry));
}
