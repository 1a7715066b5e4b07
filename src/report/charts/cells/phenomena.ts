import { clamp, groupBy } from "../../../common/collections.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { DANGERS, type Danger, type EntryDigest } from "../entries.ts";
import { type Caption, captionLayer } from "../layout/captions.ts";
import { asIs, type Key, keyed, largest, TOOLTIP } from "../layout/scales.ts";
import { shorten, widest } from "../text.ts";
import {
  CAUSE_COLOURS,
  type ChartSpec,
  COLOURS,
  type Frame,
  HEADING,
  LABEL,
  PANEL_TITLE,
  SMALL,
  titled,
} from "../theme.ts";
import { brief, inFull, leftOut, tooltipOf, VARIANT_NAMES } from "../wording.ts";
import { byVariant, namesOf } from "./cell-rows.ts";
import { type Corner, columnHeadings } from "./column-headings.ts";

const KEYS: Record<Danger, Key> = {
  deadly: { label: "† Can end the psyker outright", colour: COLOURS.death },
  wounds: { label: "Can wound", colour: CAUSE_COLOURS.injury },
  none: { label: "Neither", colour: COLOURS.phenomenon },
};
const WORST_FIRST = DANGERS.toReversed();

const MOST_ENTRIES = 60;
const LINE = 17;
const WIDEST_NAME = 170;
const COLUMN_WIDTHS = [36, 150] as const;

interface Panel {
  heading: string;
  cells: CellDigest[];
  entries: EntryDigest[];
}

interface Drawing {
  tiles: object[];
  captions: Caption[];
  /** Where the next line goes. */
  y: number;
}

export function phenomenaChart(digest: Digest, { width, notes }: Frame): ChartSpec {
  const seen = byVariant(digest.cells).map(([variant, cells]) => ({
    heading: VARIANT_NAMES[variant],
    cells,
    entries: digest.entries[variant].filter((entry) => peakRate(entry, cells) > 0),
  }));
  const panels = seen.map((panel) => ({ ...panel, entries: mostTelling(panel) }));
  const entries = panels.flatMap((panel) => panel.entries);
  const nameWidth = Math.min(WIDEST_NAME, widest([...entries.map(nameOf), ...TOTALS], HEADING)) + 12;
  const peak = largest(panels.flatMap((panel) => panel.entries.map((entry) => peakRate(entry, panel.cells))));
  const drawing: Drawing = { tiles: [], captions: [], y: 0 };
  for (const panel of panels) drawPanel(drawing, panel, nameWidth, width);
  const all = seen.flatMap((panel) => panel.entries).length;
  return {
    ...titled({
      title: "Phenomena: how often each entry comes up",
      notes: [
        "Times per 100 rolls. A stronger colour is more often; a blank is never seen.",
        ...leftOut(entries.length, all, "entries, the deadly and the commonest"),
        ...notes,
      ],
      width,
    }),
    width,
    height: drawing.y - LINE,
    layer: [
      {
        data: { values: drawing.tiles },
        mark: { type: "rect", cornerRadius: 2 },
        encoding: {
          x: asIs("left"),
          x2: { field: "right" },
          y: asIs("top"),
          y2: { field: "bottom" },
          color: keyed(
            "key",
            WORST_FIRST.map((danger) => KEYS[danger]),
            width,
          ),
          opacity: {
            field: "value",
            type: "quantitative",
            scale: { type: "sqrt", domain: [0, peak], range: [0.1, 0.62] },
            legend: null,
          },
          tooltip: TOOLTIP,
        },
      },
      captionLayer(drawing.captions),
    ],
  };
}

function peakRate({ metric }: EntryDigest, cells: readonly CellDigest[]): number {
  return largest(cells.map(({ metrics }) => metrics[metric]?.value ?? 0));
}

function mostTelling({ entries, cells }: Panel): EntryDigest[] {
  const rank = (entry: EntryDigest): number => peakRate(entry, cells) + (entry.danger === "deadly" ? 1e6 : 0);
  const kept = new Set(entries.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_ENTRIES));
  return entries.filter((entry) => kept.has(entry));
}

function nameOf({ entry, danger }: EntryDigest): string {
  return danger === "deadly" ? `${entry} †` : entry;
}

const TOTALS = ["Any phenomenon", "per 100 delivered"];

function drawPanel(drawing: Drawing, { heading, cells, entries }: Panel, nameWidth: number, width: number): void {
  const step = Math.floor(clamp((width - nameWidth) / cells.length, ...COLUMN_WIDTHS));
  const centre = (column: number): number => nameWidth + (column + 0.5) * step;
  const write = (name: Omit<Caption, "x" | "y">, figures: Omit<Caption, "x" | "y">[] = []): void => {
    const y = drawing.y + LINE / 2;
    drawing.captions.push({ x: 0, y, ...name });
    drawing.captions.push(
      ...figures.flatMap((figure, column): Caption[] =>
        figure.text ? [{ x: centre(column), y, align: "center", size: SMALL.size, ...figure }] : [],
      ),
    );
    drawing.y += LINE;
  };

  const headings = columnHeadings(cells, { left: nameWidth, top: drawing.y, step });
  drawing.captions.push(...headings.captions);
  drawing.y += headings.height - LINE;
  write({ text: heading, bold: true, size: PANEL_TITLE.size });
  drawing.y += 4;
  write(
    { text: TOTALS[0], bold: true },
    cells.map((cell) => ({ text: per100(cell.headlines.phenomena?.value), bold: true, tooltip: tooltipOf(cell) })),
  );
  write(
    { text: TOTALS[1], faint: true },
    cells.map(({ perPower }) => ({ text: per100(perPower.phenomena), faint: true })),
  );
  for (const [table, members] of groupBy(entries, (entry) => entry.table)) {
    drawing.y += 6;
    write({ text: shorten(`The ${table} table`, width, HEADING), bold: true });
    for (const entry of members) {
      const tiles = cells.map((cell, column) =>
        tileOf(cell, entry, { left: nameWidth + column * step, top: drawing.y, step }),
      );
      drawing.tiles.push(...tiles.filter((tile) => tile !== undefined));
      const bold = entry.danger === "deadly";
      write(
        { text: shorten(nameOf(entry), nameWidth - 8, bold ? HEADING : LABEL), bold, tooltip: entry.text },
        tiles.map((tile) => ({ text: tile ? per100(tile.value) : "", tooltip: tile?.tooltip })),
      );
    }
  }
  drawing.y += LINE;
}

function tileOf(cell: CellDigest, { table, entry, metric, text, danger }: EntryDigest, { left, top, step }: Corner) {
  const rate = cell.metrics[metric];
  if (!rate?.value) return undefined;
  const tooltip = tooltipOf(cell, `${entry} (${table}): ${inFull(rate, "chance")} of rolls`, ...(text ? [text] : []));
  const box = { left: left + 1, right: left + step - 1, top, bottom: top + LINE - 1 };
  return { ...namesOf(cell), table, entry, danger, ...rate, key: WORST_FIRST.indexOf(danger), ...box, tooltip };
}

/** Short enough for the narrowest column. */
function per100(rate: number | undefined): string {
  if (rate === undefined) return "–";
  const times = rate * 100;
  if (times > 0 && times < 0.01) return "<.01";
  if (times >= 1e4) return ">10k";
  if (times === 0 || times >= 9.95) return times.toFixed(0);
  return times.toFixed(times < 0.95 ? 2 : 1);
}
