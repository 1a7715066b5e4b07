import { range } from "../../../common/collections.ts";
import { capitalised } from "../../../common/format.ts";
import type { Variant } from "../../../rules/vocabulary.ts";
import { degreesTier, MOST_DEGREES } from "../../../rules/wild.ts";
import type { CellDigest, Digest } from "../digest.ts";
import { type Caption, captionLayer } from "../layout/captions.ts";
import { layOutRows, nameWidthFor, type Row } from "../layout/rows.ts";
import {
  asIs,
  barChannels,
  type Key,
  keyed,
  type Measure,
  measured,
  type Position,
  TOOLTIP,
} from "../layout/scales.ts";
import { drawable, textWidth } from "../text.ts";
import {
  type ChartSpec,
  COLOURS,
  DARK_INK,
  type Frame,
  type Layered,
  PALE,
  PANEL_TITLE,
  type Shade,
  SMALL,
  shade,
  titled,
} from "../theme.ts";
import { brief, inFull, NEVER_ROLLS, roughly, tooltipOf, VARIANT_NAMES } from "../wording.ts";
import { byVariant, cellRows, namesOf, rowName, stack } from "./cell-rows.ts";

interface Tier extends Key, Shade {
  name: string;
}

const SHARE: Measure = { title: null, unit: "chance", domain: [0, 1] };

export function tiersChart(digest: Digest, { width, notes }: Frame): ChartSpec {
  const nameWidth = nameWidthFor(digest.cells.map(rowName), width);
  const panels = byVariant(digest.cells);
  const scales = panels.length > 1 ? " The two variants grade success on different scales." : "";
  return {
    ...titled({
      title: "How rolls end: success by tier",
      notes: [`Share of all power rolls, best result first.${scales}`, ...notes],
      width,
    }),
    vconcat: panels.map(([variant, cells]) => ({
      title: { text: VARIANT_NAMES[variant], fontSize: PANEL_TITLE.size, offset: 8 },
      ...tierPanel(cells, tiersOf(variant, digest.portTiers), width, nameWidth),
    })),
    spacing: 20,
    resolve: { scale: { color: "independent" } },
  };
}

/** From best to worst. A tier's shade is its place in the rules, whichever cells are shown. */
function tiersOf(variant: Variant, portTiers: readonly string[]): Tier[] {
  const failures = (["partial", "miss"] as const).map((name) => ({
    name,
    label: capitalised(name),
    colour: COLOURS[name],
    ink: DARK_INK,
  }));
  const successes =
    variant === "port"
      ? portTiers.map((name, step) => ({
          name,
          label: capitalised(name),
          ...shade(COLOURS.success, step, portTiers.length, PALE.success),
        }))
      : range(0, MOST_DEGREES).map((degrees) => ({
          name: degreesTier(degrees),
          label: `${degrees}${degrees === MOST_DEGREES ? "+" : ""} ${degrees === 1 ? "degree" : "degrees"}`,
          ...shade(COLOURS.degrees, degrees, MOST_DEGREES + 1, PALE.degrees),
        }));
  return [...successes.reverse(), ...failures];
}

function tierPanel(cells: readonly CellDigest[], allTiers: readonly Tier[], width: number, nameWidth: number): Layered {
  const tiers = allTiers.filter(({ name }) => cells.some(({ metrics }) => metrics[`tier.${name}`]?.value > 0));
  const { rows, plot, height, captions } = layOutRows({
    ...cellRows(cells),
    groups: [["", cells]],
    columns: [{ heading: ["Success"], text: ({ headlines }) => brief(headlines.success, "chance"), bold: true }],
    width,
    nameWidth,
  });
  const idle = rows
    .filter(({ item }) => !item.headlines.success)
    .map(({ middle }): Caption => ({ text: NEVER_ROLLS, x: plot[0] + 6, y: middle, faint: true }));
  const x = (field: string): Position => measured(field, SHARE, plot, null);
  return {
    width,
    height,
    data: { values: rows.flatMap((row) => segments(row, tiers, plot[1] - plot[0])) },
    layer: [
      {
        mark: { type: "rect", style: "outlined" },
        encoding: { ...barChannels(x("from"), "to"), color: keyed("key", tiers, width) },
      },
      {
        mark: { type: "text", fontSize: SMALL.size, fill: { expr: "datum.ink" } },
        encoding: { x: x("centre"), y: asIs("middle"), text: { field: "text" }, tooltip: TOOLTIP },
      },
      captionLayer([...captions, ...idle]),
    ],
  };
}

/** The parts of one bar, each with as much of its name and share as fits in it. */
function segments({ item: cell, ...place }: Row<CellDigest>, tiers: readonly Tier[], length: number): object[] {
  const parts = tiers.flatMap(({ name, label, ink }, key) => {
    const share = cell.metrics[`tier.${name}`];
    if (!share) return [];
    const figure = roughly(share.value);
    const fits = (text: string): boolean => textWidth(text, SMALL) + 8 < share.value * length;
    const text = [`${drawable(label)} ${figure}`, figure].find(fits) ?? "";
    const tooltip = tooltipOf(cell, `${label}: ${inFull(share, "chance")} of rolls`);
    return { ...namesOf(cell), tier: name, ...share, key, ...place, text, ink, tooltip };
  });
  return stack(parts).map((part) => ({ ...part, centre: (part.from + part.to) / 2 }));
}
