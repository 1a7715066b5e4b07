import { SHEET_ROLLS } from "../../analysis/sheet/questions.ts";
import type { Sheet } from "../../analysis/sheet/sheet.ts";
import { range } from "../../common/collections.ts";
import { listWords, plural } from "../../common/format.ts";
import { rulingsInForce } from "../../scenario/rulings-in-force.ts";
import { renderPage } from "../html/page.ts";
import { DEATH_IS_A_FLOOR } from "../notes.ts";
import { rulingText, SAMPLED_ODDS } from "../odds/words.ts";
import { type Block, note } from "./blocks.ts";
import { buildBlocks } from "./builds.ts";
import { portBlocks } from "./port.ts";
import STYLES from "./sheet.css";
import { PAGE, typeset } from "./typeset.ts";
import { wildBlocks } from "./wild.ts";

/** In points, from the most to the least legible. */
const TYPE_SIZES = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];
/** For house rules that overfill the page even with no builds on it. */
const LAST_RESORTS = [6.5, 6, 5.5, 5, 4.5, 4];

/** The sheet as one printed page: in the largest type that fits, and failing that with fewer builds. */
export function sheetPage(sheet: Sheet, title: string): string {
  const all = sheet.builds.length;
  const attempts = [
    ...TYPE_SIZES.map((size) => ({ size, builds: all })),
    ...range(1, all).map((fewer) => ({ size: Math.min(...TYPE_SIZES), builds: all - fewer })),
    ...LAST_RESORTS.map((size) => ({ size, builds: 0 })),
  ];
  const fits = ({ size, builds }: (typeof attempts)[number]): boolean =>
    typeset(blocksOf(sheet, title, builds), size).height <= PAGE.height;
  const { size, builds } = attempts.find(fits) ?? attempts[attempts.length - 1];
  const { html } = typeset(blocksOf(sheet, title, builds), size);
  return renderPage({ title, styles: STYLES, body: `<main style="--size: ${size}pt">\n${html}\n</main>` });
}

function blocksOf(sheet: Sheet, title: string, builds: number): Block[] {
  return [
    { kind: "title", text: title },
    note(`${DEATH_IS_A_FLOOR} ${plural(SHEET_ROLLS, "roll")} are made in a row, with no rest or healing between them.`),
    ...portBlocks(sheet),
    ...wildBlocks(sheet),
    ...buildBlocks(sheet, sheet.builds.slice(0, builds)),
    ...caveats(sheet, builds).map(note),
    note(`Rulings in force: ${rulingsText(sheet)}.`),
  ];
}

function caveats({ totals, strengths, perils, builds }: Sheet, buildsShown: number): string[] {
  const missing = [
    ...(totals.strengths > strengths.length ? [plural(totals.strengths - strengths.length, "more strength")] : []),
    ...(totals.builds > buildsShown
      ? [plural(totals.builds - buildsShown, "more row of builds", "more rows of builds")]
      : []),
  ];
  const answers = [...strengths.map(({ risk }) => risk), ...perils, ...builds.map(({ answer }) => answer)];
  const isSampled = answers.some(({ odds }) => odds.some(({ method }) => method === "sampled"));
  return [
    ...(missing.length > 0 ? [`No room for ${listWords(missing)}: psyker odds --scenario shows any of them.`] : []),
    ...(isSampled ? [SAMPLED_ODDS] : []),
  ];
}

/** House rulings come first, in case the note is cut short. */
function rulingsText({ rules }: Sheet): string {
  return rulingsInForce(rules)
    .toSorted((a, b) => Number(a.isDefault) - Number(b.isDefault))
    .map(({ ruling, value, isDefault }) => `${ruling.key}: ${rulingText(value)}${isDefault ? "" : " (house rule)"}`)
    .join("; ");
}
