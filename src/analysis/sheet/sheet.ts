import type { Rules } from "../../rules/rules-schema.ts";
import { NEED_KINDS, VARIANTS } from "../../rules/vocabulary.ts";
import type { Settings } from "../../scenario/scenario.ts";
import { type Answer, answerAll, type Measure } from "../odds/odds.ts";
import { type Offer, offersOf, type Question } from "../odds/question.ts";
import {
  buildQuestion,
  perilQuestions,
  portQuestion,
  portRatings,
  SHEET_ROLLS,
  strengthQuestion,
  WILLPOWERS,
  withoutAftermath,
} from "./questions.ts";

/** More than these could not be read on one page. */
const MOST_STRENGTHS = 6;
const MOST_BUILDS = 24;

export interface StrengthOdds {
  strength: string;
  /** One for each of WILLPOWERS. */
  byWillpower: Answer[];
  risk: Answer;
}

/** The numbers on the GM's sheet. */
export interface Sheet {
  rules: Rules;
  strengths: StrengthOdds[];
  /** What is on offer from each rating on, for each kind of need. */
  ladder: { question: Question; offers: Offer[] }[];
  /** One for each Psy Rating. */
  perils: Answer[];
  /** A build appears once for each variant that it plays. */
  builds: { name: string; answer: Answer }[];
  /** How many there were before any was left out. */
  totals: { strengths: number; builds: number };
}

export async function sheetOf(
  { rules, builds }: { rules: Rules; builds: Settings["builds"] },
  measure: Measure,
): Promise<Sheet> {
  const offered = Object.keys(rules.port.strengths).filter((strength) => strengthQuestion(rules, strength));
  const bare = withoutAftermath(rules);
  const strengths = offered.slice(0, MOST_STRENGTHS).map((strength) => ({
    strength,
    byWillpower: WILLPOWERS.map((willpower) => strengthQuestion(bare, strength, willpower) as Question),
    risk: { ...(strengthQuestion(rules, strength) as Question), rolls: SHEET_ROLLS },
  }));
  const players = Object.entries(builds).flatMap(([name, build]) =>
    VARIANTS.filter((variant) => build[variant]).map((variant) => ({ name, variant, build })),
  );
  const shown = players
    .slice(0, MOST_BUILDS)
    .map(({ name, variant, build }) => ({ name, question: buildQuestion(rules, variant, build) }));
  const perils = perilQuestions(rules, Object.values(builds));

  const questions = [
    ...strengths.flatMap(({ byWillpower, risk }) => [...byWillpower, risk]),
    ...perils,
    ...shown.map(({ question }) => question),
  ];
  const answers = await answerAll(questions, measure);
  const answerTo = (question: Question): Answer => answers[questions.indexOf(question)];
  return {
    rules,
    strengths: strengths.map(({ strength, byWillpower, risk }) => ({
      strength,
      byWillpower: byWillpower.map(answerTo),
      risk: answerTo(risk),
    })),
    ladder: ladderOf(rules),
    perils: perils.map(answerTo),
    builds: shown.map(({ name, question }) => ({ name, answer: answerTo(question) })),
    totals: { strengths: offered.length, builds: players.length },
  };
}

function ladderOf(rules: Rules): Sheet["ladder"] {
  return NEED_KINDS.flatMap((need) => portRatings(rules).map((rating) => portQuestion(rules, rating, need))).map(
    (question) => ({ question, offers: offersOf(question).offers }),
  );
}
