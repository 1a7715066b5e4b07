import { POOLS } from "../../analysis/sheet/questions.ts";
import type { Sheet } from "../../analysis/sheet/sheet.ts";
import { formatPercent } from "../../common/format.ts";
import { wildBuildOf } from "../../rules/wild-pool.ts";
import { chanceText, choiceLabel } from "../odds/words.ts";
import { type Block, grid, heading, note } from "./blocks.ts";

/** From here three digits would read ">99.9%", which is too wide for a column. */
const NEARLY_SURE = 0.9995;

export function wildBlocks({ rules, perils }: Sheet): Block[] {
  const { dieBonus, grades } = rules.wild;
  const rows = perils.map(({ question, odds }) => [
    `Psy Rating ${question.stage.build.psyRating}`,
    ...odds.map(({ phenomenon }) => formatPercent(phenomenon, phenomenon < NEARLY_SURE ? 3 : 2)),
  ]);
  const { willpower } = wildBuildOf(perils[0].question.stage).stats;
  const { death, phenomenon } = perils[0].odds[POOLS.length - 1];
  const deadly = death / phenomenon;
  const caps = Object.entries(grades).map(([grade, cap]) => `${grade} ${cap}`);
  return [
    heading(`The wild variant: d100 at or under stat + skill + ${dieBonus} for each Warp Die`),
    grid([["Chance of a peril", ...POOLS.map(choiceLabel)], ...rows]),
    note(
      `Before invoking or internalising. At Willpower ${willpower} with no Fate, ${chanceText(deadly, 2)} of perils ` +
        `lose the character. Most dice by grade: ${caps.join(", ")}.`,
    ),
  ];
}
