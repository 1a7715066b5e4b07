import type { Test } from "../rules/strategy.ts";

const BINDING: Partial<Record<Test["op"], number>> = { or: 1, and: 2 };
const TIGHTEST = 3;

/** A test as it is written after `if`, with only the brackets that it needs. */
export function formatTest(test: Test): string {
  const formatPart = (part: Test): string =>
    (BINDING[part.op] ?? TIGHTEST) < (BINDING[test.op] ?? TIGHTEST) ? `(${formatTest(part)})` : formatTest(part);
  switch (test.op) {
    case "need":
      return `need == ${test.kind}`;
    case "under":
      return test.condition;
    case "not":
      return test.test.op === "need" ? `need != ${test.test.kind}` : `not ${formatPart(test.test)}`;
    case "and":
    case "or":
      return test.tests.map(formatPart).join(` ${test.op} `);
    default:
      return `${test.quantity} ${test.op} ${test.value}`;
  }
}
