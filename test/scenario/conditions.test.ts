import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COMPARISONS, QUANTITIES } from "../../src/rules/strategy.ts";
import { CONDITIONS, NEED_KINDS } from "../../src/rules/vocabulary.ts";
import { parseTest } from "../../src/scenario/conditions.ts";
import { formatTest } from "../../src/scenario/format-test.ts";
import { refusal } from "./support.ts";

const under = (condition) => ({ op: "under", condition });

test("not binds before and, and and before or", () => {
  expect(parseTest("pushOnly or not warpStorm and lockedOut")).toEqual({
    op: "or",
    tests: [under("pushOnly"), { op: "and", tests: [{ op: "not", test: under("warpStorm") }, under("lockedOut")] }],
  });
});

test.each([
  ["CORRUPTION>=1,000 OR(PushOnly)", "corruption >= 1000 or pushOnly"],
  ["not(fate==+1 or damage≥2k)", "not (fate == 1 or damage >= 2000)"],
  ["need != 'Major'", "need != major"],
  ["not need == minor and psy_rating<-1", "need != minor and psyRating < -1"],
])("%s is %s", (typed, clean) => {
  expect(formatTest(parseTest(typed))).toBe(clean);
});

test.each([
  ["", "ends where a variable should follow"],
  ["fate", "ends where =="],
  ["fate = 1", "write =="],
  ["fate > 0 && pushOnly", "write and"],
  ["(fate > 0", '")"'],
  ["fate > damage", "a number"],
  ["corruption > 30%", "percentage"],
  ["corruption > 1,5", "decimal comma"],
  ["need > minor", "== or !="],
  ["need == mjor", 'did you mean "major"?'],
  ["pushOnly == true", "used bare"],
  ["process.exit(1)", "unknown variable"],
])("%j is refused", (text, words) => {
  expect(refusal(() => parseTest(text))[0]).toContain(words);
});

test("any test is read back from its text", async () => {
  const { any } = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 4 },
      fc.record({ op: fc.constantFrom(...COMPARISONS), quantity: fc.constantFrom(...QUANTITIES), value: fc.integer() }),
      fc.record({ op: fc.constant("need"), kind: fc.constantFrom(...NEED_KINDS) }),
      fc.constantFrom(...CONDITIONS).map(under),
      fc.record({ op: fc.constant("not"), test: tie("any") }),
      fc.record({ op: fc.constantFrom("and", "or"), tests: fc.array(tie("any"), { minLength: 2, maxLength: 3 }) }),
    ),
  }));
  // Brackets round a like operator change nothing, so they are not written.
  const flattened = (test) => {
    if (test.tests)
      return {
        op: test.op,
        tests: test.tests.map(flattened).flatMap((part) => (part.op === test.op ? part.tests : part)),
      };
    return test.test ? { op: "not", test: flattened(test.test) } : { ...test };
  };
  await fc.assert(
    fc.property(any, (test) => void expect(parseTest(formatTest(test))).toEqual(flattened(test))),
    { seed: 1, numRuns: 300 },
  );
});
