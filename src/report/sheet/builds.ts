import type { Odds, Risk } from "../../analysis/odds/odds.ts";
import type { Choice } from "../../analysis/odds/question.ts";
import { SHEET_ROLLS } from "../../analysis/sheet/questions.ts";
import type { Sheet } from "../../analysis/sheet/sheet.ts";
import { unique } from "../../common/collections.ts";
import { formatPercent } from "../../common/format.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import { choiceLabel } from "../odds/words.ts";
import { type Block, grid, heading, NOT_OFFERED, note } from "./blocks.ts";

type Builds = Sheet["builds"];

const MOST_POOLS = 6;
const TINY = 1e-4;

/** A table for each variant, with a row for each of these builds. */
export function buildBlocks({ strengths }: Sheet, builds: Builds): Block[] {
  if (builds.length === 0) return [];
  const playing = (variant: Variant): Builds =>
    builds.filter(({ answer }) => answer.question.stage.variant === variant);
  const pools = unique(playing("wild").flatMap(({ answer }) => answer.odds.map(({ choice }) => Number(choice))));
  return [
    heading(`Builds: success / death per roll / death in ${SHEET_ROLLS} rolls`),
    ...buildGrid(
      "Port, minor power",
      playing("port"),
      strengths.map(({ strength }) => strength),
    ),
    ...buildGrid("Wild, first power", playing("wild"), pools.sort((a, b) => a - b).slice(0, MOST_POOLS)),
    ...(pools.length > MOST_POOLS ? [note("For larger pools, use psyker odds wild.")] : []),
  ];
}

function buildGrid(corner: string, builds: Builds, choices: readonly Choice[]): Block[] {
  const rows = builds.map(({ name, answer }) => {
    const { psyRating, fate } = answer.question.stage.build;
    const cells = choices.map((choice) => figures(answer.odds.find((odds) => odds.choice === choice)));
    return [`${name} (rating ${psyRating}${fate ? `, ${fate} Fate` : ""})`, ...cells];
  });
  return rows.length > 0 ? [grid([[corner, ...choices.map(choiceLabel)], ...rows])] : [];
}

function figures(odds: Odds | undefined): string {
  if (!odds) return NOT_OFFERED;
  return [odds.success, odds.death, (odds.inARow as Risk).death]
    .map((chance) => (chance > 0 && chance < TINY ? `<${formatPercent(TINY)}` : formatPercent(chance, 2)))
    .join(" / ");
}
