import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { InputError, orRefusal } from "../../src/common/errors.ts";
import { parseNumber } from "../../src/common/numbers.ts";
import { formatFormula, parseFormula } from "../../src/dice/amount.ts";
import { readText } from "../../src/node/scenarios.ts";
import { sampleCells } from "../../src/runner/cells.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { parseTest } from "../../src/scenario/conditions.ts";
import { formatTest } from "../../src/scenario/format-test.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { ROOT } from "../support/psyker.ts";
import { BASE, load } from "./support.ts";

const SEEDED = { seed: Number(process.env.FUZZ_SEED ?? 8), numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const madeOf = (pieces: string[], joiner = "", maxLength = 8) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(joiner));

/** Every text gives either an InputError or a value that passes `check`. */
async function fuzz<Value>(texts: fc.Arbitrary<string>, read: (text: string) => Value, check: (value: Value) => void) {
  const property = fc.property(
    fc.oneof({ weight: 9, arbitrary: texts }, { weight: 1, arbitrary: fc.string({ unit: "binary" }) }),
    (text) => {
      const value = orRefusal(() => read(text));
      if (!(value instanceof InputError)) check(value);
    },
  );
  await fc.assert(property, SEEDED);
}

test("numbers", async () => {
  const texts = madeOf(["0", "1", "999", "000", ",", ".", "_", "e", "-", "+", "%", "k", "M", " "]);
  await fuzz(texts, parseNumber, (value) => expect(parseNumber(String(value))).toBe(value));
});

test("dice", async () => {
  const texts = madeOf(["0", "1", "10", "9999999999", "d", "D", "d6", "h", "l", "*", "+", "-", " "], "", 5);
  await fuzz(texts, parseFormula, (formula) => expect(parseFormula(formatFormula(formula))).toEqual(formula));
});

test("conditions", async () => {
  const texts = madeOf(
    ["fate > 1", "need", "==", "major", "pushOnly", "not", "and", "or", "(", ")", "<", "1e999"],
    " ",
    6,
  );
  await fuzz(
    texts,
    (text) => formatTest(parseTest(text)),
    (text) => expect(formatTest(parseTest(text))).toBe(text),
  );
});

/** Whatever is accepted can be played, and its settings load again. Whatever is refused says where. */
async function checkOutcome(read: () => ReturnType<typeof load>, place: RegExp) {
  const scenario = orRefusal(read);
  if (scenario instanceof InputError) {
    for (const line of scenario.message.split("\n")) expect(line).toMatch(place);
    expect(scenario.message).not.toMatch(/undefined|NaN|\[object/);
    return;
  }
  expect(buildScenario(scenario.settings).settings).toEqual(scenario.settings);
  const cell = scenario.cells.at(-1);
  const setup = { ...cell.setup, campaign: { ...cell.setup.campaign, sessions: 1, scenes: 1 } };
  const [result] = await sampleCells({ runner: inlineRunner() }, [{ ...cell, setup, trials: 100 }]);
  expect(JSON.stringify({ ...result, cell: null }, (_, value) => (Number.isNaN(value) ? "NaN" : value))).not.toContain(
    "NaN",
  );
}

const ODD_VALUES = [
  "null",
  "0",
  "-1",
  "2",
  "1e9",
  "0.5",
  "5%",
  "1,000",
  "[]",
  "{}",
  "[[]]",
  "[null]",
  "true",
  "",
  "push",
  "skip",
  "2d6",
  "1..3",
  "__proto__",
  "constructor",
  "{ __proto__: 1 }",
  "{ at: 7 }",
  "[{ table: push }]",
  "a,b",
];

test("paths and their values", async () => {
  const starts = [
    "rules",
    "rules.port",
    "rules.port.tables.push.entries",
    "rules.wild.tables",
    "builds",
    "builds.adept",
    "builds.*.wild",
    "strategies.*",
    "campaign",
    "expect",
    "sweep",
  ];
  const keys = [
    "*",
    "0",
    "port",
    "wild",
    "needs",
    "extends",
    "target",
    "partial",
    "onMiss",
    "tiers",
    "strengths",
    "push",
    "rift",
    "effects",
    "stats",
    "advances",
    "dice",
    "__proto__",
    '"',
    "[0]",
    "",
  ];
  const assignment = fc
    .tuple(
      fc.constantFrom(...starts),
      fc.array(fc.constantFrom(...keys), { maxLength: 2 }),
      fc.constantFrom(...ODD_VALUES),
    )
    .map(([start, rest, value]) => `${[start, ...rest].join(".")}=${value}`);
  const property = fc.property(fc.constantFrom("set", "sweep"), assignment, (flag, text) =>
    checkOutcome(() => load(BASE, { [flag]: [text] }), /^(--s|s\.yaml:\d+:\d+: )/),
  );
  await fc.assert(property, SEEDED);
});

const SAMPLES = ["house-rules", "mechanics", "adaptive", "warp-dice"].map((name) =>
  readText(join(ROOT, "test/reference", `${name}.yaml`)),
);
const LOCATED = /^s\.(yaml|json):\d+:\d+: /;

test("files with a slip of the keyboard", async () => {
  const typed = fc.constantFrom(...ODD_VALUES, ..."\t\n :,-#&*!|>'\"[]{}?", "*a", "&a ", "<<: ");
  const property = fc.property(fc.constantFrom(...SAMPLES), fc.nat(), fc.nat(6), typed, (text, at, cut, put) => {
    const start = at % text.length;
    return checkOutcome(() => load(text.slice(0, start) + put + text.slice(start + cut)), LOCATED);
  });
  await fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns / 2 });
});

test("files with an odd value anywhere", async () => {
  const slots = (node) =>
    Object.entries(node).flatMap(([key, child]) => [
      [node, key],
      ...(child && typeof child === "object" ? slots(child) : []),
    ]);
  const property = fc.property(
    fc.constantFrom(...SAMPLES),
    fc.nat(),
    fc.constantFrom(...ODD_VALUES),
    (text, at, value) => {
      const data = parse(text);
      const [parent, key] = slots(data)[at % slots(data).length];
      parent[key] = parse(value);
      return checkOutcome(() => load(JSON.stringify(data)), LOCATED);
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns / 2 });
});
