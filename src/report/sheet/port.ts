import type { Odds, Risk } from "../../analysis/odds/odds.ts";
import { SHEET_ROLLS, WILLPOWERS } from "../../analysis/sheet/questions.ts";
import type { Sheet, StrengthOdds } from "../../analysis/sheet/sheet.ts";
import { capitalised, formatPercent, formatSigned } from "../../common/format.ts";
import type { Reward } from "../../rules/rules-schema.ts";
import { chanceText, choiceLabel, hazardsText, meanText, rewardText } from "../odds/words.ts";
import { type Block, grid, heading, NOT_OFFERED, note } from "./blocks.ts";

const MOST_BANDS = 10;

export function portBlocks(sheet: Sheet): Block[] {
  const { strengths, rules } = sheet;
  if (strengths.length === 0) return [];
  const { dice, target, partial } = rules.port;
  const { willpower = 0 } = strengths[0].risk.question.stage.build.port ?? {};
  const partly = partial ? `, or ${partial.at} for a partial success` : "";
  return [
    heading(`The port: ${dice} + Willpower − exhaustion, needing ${target}${partly}`),
    grid([["Willpower − exhaustion", ...WILLPOWERS.map(formatSigned)], ...successRows(strengths)]),
    grid([["A success gives", ...strengths.map(({ strength }) => choiceLabel(strength))], ...ladderRows(sheet)]),
    grid([["Risk", ...strengths.map(({ strength }) => choiceLabel(strength))], ...riskRows(strengths)]),
    note(
      `Risks are for Willpower ${formatSigned(willpower)} and no Fate, at the highest rating that offers the strength.`,
    ),
  ];
}

/** Strengths that succeed equally often share a row. */
function successRows(strengths: readonly StrengthOdds[]): string[][] {
  const chances = ({ byWillpower }: StrengthOdds): string[] =>
    byWillpower.map(({ odds }) => formatPercent(odds[0].success, 3));
  const groups = [...Map.groupBy(strengths, (odds) => chances(odds).join()).values()];
  return groups.map((group) => [
    groups.length === 1 ? "Success, at any strength" : group.map(({ strength }) => choiceLabel(strength)).join(", "),
    ...chances(group[0]),
  ]);
}

/** One row for each run of ratings that offer the same, for each kind of need. */
function ladderRows({ ladder, strengths, rules }: Sheet): string[][] {
  const rungs = ladder.map(({ question, offers }) => ({
    need: question.need.need,
    from: question.stage.build.psyRating,
    cells: strengths.map(({ strength }) => {
      const plan = offers.find(({ choice }) => choice === strength)?.plan;
      if (plan?.type !== "port") return NOT_OFFERED;
      return `${capitalised(plan.tier)}: ${rewardText(rules.port.tiers[plan.tier][plan.need] as Reward)}`;
    }),
  }));
  const bands = rungs.filter(
    ({ need, cells }, index) => need !== rungs[index - 1]?.need || cells.join() !== rungs[index - 1].cells.join(),
  );
  const rows = bands.map(({ need, from, cells }, index) => {
    const next = bands[index + 1];
    const ratings = next?.need === need ? ratingSpan(from, next.from - 1) : `${from}+`;
    return [`${capitalised(need)} power, rating ${ratings}`, ...cells];
  });
  return rows.length > MOST_BANDS ? [...rows.slice(0, MOST_BANDS - 1), ["No room for more ratings"]] : rows;
}

function ratingSpan(from: number, to: number): string {
  return from === to ? String(from) : `${from}–${to}`;
}

function riskRows(strengths: readonly StrengthOdds[]): string[][] {
  const inTen = (odds: Odds): Risk => odds.inARow as Risk;
  const points = ({ corruption, insanity }: Risk): string => `${meanText(corruption)}, ${meanText(insanity)}`;
  const rows: [label: string, text: (odds: Odds) => string][] = [
    ["Per roll: phenomenon", ({ phenomenon }) => chanceText(phenomenon, 3)],
    ["Per roll: death", ({ death }) => chanceText(death, 3)],
    ["Per roll: hazards", hazardsText],
    [`${SHEET_ROLLS} rolls: any phenomenon`, (odds) => chanceText(inTen(odds).phenomenon, 3)],
    [`${SHEET_ROLLS} rolls: death`, (odds) => chanceText(inTen(odds).death, 3)],
    [`${SHEET_ROLLS} rolls: corruption, insanity`, (odds) => points(inTen(odds))],
  ];
  return rows.map(([label, text]) => [label, ...strengths.map(({ risk }) => text(risk.odds[0]))]);
}
