import { own } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { listWords } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { parseNumber, readNumber } from "../common/numbers.ts";
import { matchWord, quote, unknownWord } from "../common/words.ts";
import { COMPARISONS, type Comparison, QUANTITIES, type Test } from "../rules/strategy.ts";
import { CONDITIONS, NEED_KINDS } from "../rules/vocabulary.ts";

const VARIABLES = ["need", ...QUANTITIES, ...CONDITIONS];
const TOKEN = /[()]|[=!<>&|≤≥≠]+|[^\s()=!<>&|≤≥≠]+/g;
const SIGNS: Record<string, Comparison> = { "≤": "<=", "≥": ">=", "≠": "!=" };
const MEANT: Record<string, string> = {
  "=": "==",
  "===": "==",
  "!==": "!=",
  "<>": "!=",
  "=>": ">=",
  "=<": "<=",
  "&&": "and",
  "||": "or",
  "!": "not",
};

/** The tokens not yet read, with the next one last. */
type Tokens = string[];

/** Parses the text after `if`. Throws InputError. */
export function parseTest(text: string): Test {
  const tokens = (text.match(TOKEN) ?? []).reverse();
  const test = parseJoined(tokens, "or", 0);
  if (tokens.length > 0) throw unexpected(tokens.pop(), '"and" or "or"');
  return test;
}

function parseJoined(tokens: Tokens, op: "or" | "and", depth: number): Test {
  const tests: Test[] = [];
  do tests.push(op === "or" ? parseJoined(tokens, "and", depth) : parseTerm(tokens, depth));
  while (accept(tokens, op));
  return tests.length === 1 ? tests[0] : { op, tests };
}

function parseTerm(tokens: Tokens, depth: number): Test {
  if (depth > LIMITS.nesting) throw new InputError(`the condition is nested past the limit of ${LIMITS.nesting} deep`);
  if (accept(tokens, "not")) return { op: "not", test: parseTerm(tokens, depth + 1) };
  if (!accept(tokens, "(")) return parseVariable(tokens);
  const test = parseJoined(tokens, "or", depth + 1);
  if (!accept(tokens, ")")) throw unexpected(tokens.pop(), '")"');
  return test;
}

function parseVariable(tokens: Tokens): Test {
  const token = tokens.pop();
  if (token === undefined || !/^[\p{L}_]/u.test(token)) throw unexpected(token, "a variable");
  const quantity = matchWord(token, QUANTITIES);
  if (quantity) return { op: parseComparison(tokens, COMPARISONS), quantity, value: parseConstant(tokens) };
  if (matchWord(token, ["need"])) return parseNeed(tokens);
  const condition = matchWord(token, CONDITIONS);
  if (!condition) throw new InputError(unknownWord("variable", token, VARIABLES));
  if (/^[=!<>]/.test(tokens.at(-1) ?? "")) {
    throw new InputError(`${condition} is used bare: write "${condition}" or "not ${condition}"`);
  }
  return { op: "under", condition };
}

function parseNeed(tokens: Tokens): Test {
  const comparison = parseComparison(tokens, ["==", "!="]);
  const token = tokens.pop()?.replace(/^(["'])(.*)\1$/, "$2");
  if (token === undefined) throw unexpected(token, listWords(NEED_KINDS, "or"));
  const kind = matchWord(token, NEED_KINDS);
  if (!kind) throw new InputError(unknownWord("need", token, NEED_KINDS));
  return comparison === "==" ? { op: "need", kind } : { op: "not", test: { op: "need", kind } };
}

function parseComparison(tokens: Tokens, allowed: readonly Comparison[]): Comparison {
  const token = tokens.pop();
  const comparison = allowed.find((sign) => sign === token || sign === own(SIGNS, token ?? ""));
  if (!comparison) throw unexpected(token, listWords(allowed, "or"));
  return comparison;
}

function parseConstant(tokens: Tokens): number {
  const token = tokens.pop();
  if (token === undefined || !/\d/.test(token)) throw unexpected(token, "a number");
  if (token.endsWith("%") && readNumber(token) !== undefined) {
    throw new InputError(`${quote(token)} is a percentage, but conditions count whole points`);
  }
  return parseNumber(token);
}

function accept(tokens: Tokens, word: string): boolean {
  const isNext = tokens.at(-1)?.toLowerCase() === word;
  if (isNext) tokens.pop();
  return isNext;
}

function unexpected(token: string | undefined, wanted: string): InputError {
  if (token === undefined) return new InputError(`the condition ends where ${wanted} should follow`);
  const meant = own(MEANT, token);
  return new InputError(
    `the condition has ${quote(token)} where ${wanted} should be${meant ? `; write ${meant}` : ""}`,
  );
}
