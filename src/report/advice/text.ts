import type { BuildAdvice, Question, Rival, Scored } from "../../analysis/advise.ts";
import { formatPercent, listWords, significant } from "../../common/format.ts";
import { quote } from "../../common/words.ts";
import { DEATH_IS_A_FLOOR } from "../notes.ts";
import { lineYaml } from "../strategy-text.ts";
import { type Column, plain, table } from "../terminal/text.ts";

type Row = Scored & { name: string };

/** Fewer rolls per campaign than this come only from states that almost no campaign reaches. */
const HARDLY_EVER = 0.001;

const NEEDS_MET: Column<Row> = { heading: "Needs met", align: "right", text: ({ worth }) => worth.toFixed(3) };

export function adviceText(advice: readonly BuildAdvice[], question: Question): string {
  const worth = question.majorWorth === 1 ? "" : ` (a major one counts ${question.majorWorth})`;
  return [
    ...advice.map((forBuild) => buildText(forBuild, question)),
    `The score is needs met${worth}, less the cost of death times its chance. Best play sees the whole state.\n${DEATH_IS_A_FLOOR}`,
  ].join("\n\n");
}

function buildText(advice: BuildAdvice, { goal }: Question): string {
  const { variant, build, optimum, readable, rivals } = advice;
  const cost = `a death costs ${significant(optimum.deathCost, 4)} needs`;
  const aim = goal.maxDeath === undefined ? cost : `death at most ${formatPercent(goal.maxDeath)}, as if ${cost}`;
  const rows: Row[] = [
    { ...optimum, gap: 0, name: "(best play)" },
    { ...readable, name: "(advised)" },
    ...rivals
      .toSorted((a, b) => a.gap - b.gap)
      .map((rival) => ({ ...rival, name: rival.sampled ? `${rival.name} (sampled)` : rival.name })),
  ];
  return [
    plain(`${variant} / ${build}: ${aim}`),
    "",
    table<Row>(
      [
        { heading: "Strategy", text: ({ name }) => name },
        { heading: "Score", align: "right", text: ({ score }) => (Math.round(score * 1000) / 1000).toFixed(3) },
        ...(goal.maxDeath === undefined ? [] : [NEEDS_MET]),
        { heading: "Short by", align: "right", text: (row) => shortfallText(row, optimum, goal.maxDeath) },
        { heading: "Death", align: "right", text: ({ death }) => formatPercent(death, 3) },
        { heading: "Delivery", align: "right", text: ({ delivery }) => formatPercent(delivery, 3) },
      ],
      rows,
    ),
    ...[...strengthFindings(advice), ...rivals.flatMap(beatenFinding)].map(plain),
    "",
    "  advised:",
    `    ${variant}:`,
    ...readable.lines.map((line) => `      - ${lineYaml(line)}`),
  ].join("\n");
}

/** Under a cap, what counts is the needs met within it. */
function shortfallText(row: Row, optimum: BuildAdvice["optimum"], maxDeath?: number): string {
  if (row.death > (maxDeath ?? 1)) return "over the cap";
  const [gap, whole] = maxDeath === undefined ? [row.gap, optimum.score] : [optimum.worth - row.worth, optimum.worth];
  return Math.abs(gap) < 5e-4 ? "" : `${gap.toFixed(3)} (${((100 * gap) / Math.max(1, whole)).toFixed(2)}%)`;
}

function strengthFindings({ rollsByStrength }: BuildAdvice): string[] {
  const strengths = Object.entries(rollsByStrength);
  const used = strengths
    .filter(([, rolls]) => rolls >= HARDLY_EVER)
    .map(([name, rolls]) => `${significant(rolls, 3)} ${name}`);
  return [
    ...(used.length > 0 ? [`Rolls per campaign in best play: ${used.join(", ")}.`] : []),
    ...strengths
      .filter(([, rolls]) => rolls < HARDLY_EVER)
      .map(([name, rolls]) => `Best play ${rolls > 0 ? "almost never" : "never"} uses ${name}.`),
  ];
}

function beatenFinding({ name, beatenBy }: Rival): string[] {
  return beatenBy.length > 0
    ? [`${quote(name)} is beaten on both death and delivery by ${listWords(beatenBy.map(quote))}.`]
    : [];
}
