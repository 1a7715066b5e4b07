import { closest, distance } from "fastest-levenshtein";
import { listWords } from "./format.ts";

const MOST_CHOICES_LISTED = 8;
const LONGEST_QUOTE = 80;

/** What two spellings of one word have in common: `Psy-Rating` and `psyRating`, `internalize` and `internalise`. */
export function foldWord(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("internalize", "internalise");
}

/** The choice that `word` spells: itself, or else the only one that differs in no more than spelling. */
export function matchWord<Word extends string>(word: string, choices: readonly Word[]): Word | undefined {
  if (choices.includes(word as Word)) return word as Word;
  const folded = foldWord(word);
  const matches = choices.filter((choice) => foldWord(choice) === folded);
  return matches.length === 1 ? matches[0] : undefined;
}

export function nearestWord(word: string, choices: readonly string[]): string | undefined {
  const folded = choices.map(foldWord);
  return choices[folded.indexOf(closest(foldWord(word.slice(0, LONGEST_QUOTE)), folded))];
}

/** A user's text as a message shows it: in quotes, on one line, and cut short if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** `unknown strength "psuh"; did you mean "push"?`, with the choices too when none is close. */
export function unknownWord(kind: string, word: string, choices: readonly string[]): string {
  const unknown = `unknown ${kind} ${quote(word)}`;
  const nearest = nearestWord(word, choices);
  if (nearest === undefined) return `${unknown}; there are none to choose from`;
  const isClose = distance(foldWord(word.slice(0, LONGEST_QUOTE)), foldWord(nearest)) <= nearest.length / 2;
  const isShort = choices.length > 1 && choices.length <= MOST_CHOICES_LISTED;
  return `${unknown}; did you mean ${quote(nearest)}?${!isClose && isShort ? ` Choose ${listWords(choices, "or")}.` : ""}`;
}

/** Whether `word` is so close to `known` that it is more likely a slip than a name of its own. */
export function isTypoOf(word: string, known: string): boolean {
  return word !== known && distance(foldWord(word), foldWord(known)) <= Math.min(2, Math.floor(known.length / 4));
}
