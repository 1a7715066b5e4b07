import { type Answer, byRisk, type Odds } from "../../analysis/odds/odds.ts";
import type { Question } from "../../analysis/odds/question.ts";
import { formatPercent, listWords } from "../../common/format.ts";
import { choiceLabel, givesText, oneInIfSmall } from "./words.ts";

/** A sentence to read aloud, which sets the safest choice against the boldest. */
export function verdict({ question, odds }: Answer): string {
  const ranked = byRisk(odds);
  const [safest, boldest] = [ranked[0], ranked[ranked.length - 1]];
  if (!safest) return "No roll is on offer to this psyker, so the need goes unmet.";
  if (safest === boldest) {
    const subject = question.choices ? `With ${nameOf(safest)}, the roll` : `It is ${nameOf(safest)} or nothing: it`;
    return `${subject} ${listWords([works(safest), ...risks(safest)])}${question.rolls ? ", on one roll" : ""}.`;
  }
  const cautious = listWords([works(safest), ...risks(safest, boldest)]);
  const bold = listWords([works(boldest, safest), ...gain(question, boldest, safest), ...risks(boldest, safest)]);
  return `${question.rolls ? "On one roll, the" : "The"} safest choice, ${nameOf(safest)}, ${cautious}; the boldest, ${nameOf(boldest)}, ${bold}.`;
}

function nameOf({ choice }: Odds): string {
  return choiceLabel(choice);
}

function works({ success }: Odds, rival?: Odds): string {
  if (success === rival?.success) return "works just as often";
  if (success === 0 || success === 1) return success ? "always works" : "never works";
  return `works ${formatPercent(success, 3)} of the time`;
}

function gain(question: Question, odds: Odds, rival: Odds): string[] {
  const gives = givesText(question, odds);
  if (odds.plan.type === "wild" || gives === givesText(question, rival)) return [];
  return [gives === "the power" ? "gives the power and nothing else" : `gives ${gives.replace("the power, ", "")}`];
}

/** The chance of a phenomenon is told only where it sets this choice apart. */
function risks(odds: Odds, rival?: Odds): string[] {
  const { phenomenon, fateBurned, death, plan } = odds;
  const trouble = plan.type === "wild" ? "a peril" : "a phenomenon";
  return [
    ...(phenomenon === rival?.phenomenon ? [] : [often(`brings ${trouble}`, phenomenon)]),
    ...(fateBurned > 0 ? [often("burns Fate", fateBurned)] : []),
    often("loses the character", death),
  ];
}

function often(happening: string, probability: number): string {
  if (probability === 0) return `never ${happening}`;
  if (probability >= 1) return `always ${happening}`;
  const times = oneInIfSmall(probability).replace("1 in", "1 time in");
  return `${happening} ${times || `${formatPercent(probability, 3)} of the time`}`;
}
