import { describe, expect, test } from "vitest";
import { range } from "../../src/common/collections.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { BASE, errorsOf, load, STRATEGIES, withBuild, withRules, withStrategy } from "./support.ts";

const list = (count: number, item: (index: number) => string) => range(1, count).map(item).join(", ");
const onMiss = (effect: string) => withRules(`port: { onMiss: [{ ${effect} }] }`);
const wildTables = (tables: string) => withRules(`wild: { perilTable: t0, tables: { ${tables} } }`);
const table = (name: string, effects: string, roll = "1") =>
  `${name}: { entries: { a: { roll: ${roll}, effects: [${effects}] } } }`;
const chain = (depth: number, width = 1) =>
  wildTables(
    `${list(depth, (at) =>
      table(
        `t${at - 1}`,
        list(width, () => `{ table: t${at} }`),
      ),
    )}, ${table(`t${depth}`, "")}`,
  );
const nascent = (rating: number) =>
  `builds: { a: { psyRating: ${rating}, wild: { grade: nascent, stats: { willpower: 30 } } } }
strategies: { b: { wild: { dice: min } } }`;

/** The words of the refusal, the limit, and a scenario of any size. */
const LIMITED: [string, number, (size: number) => string][] = [
  ["1 MB", 2 ** 20, (size) => `${BASE}#`.padEnd(size, "x")],
  ["100 alias expansions", 100, (size) => `${BASE}campaign: { needs: [&a minor, ${list(size, () => "*a")}] }`],
  [
    "100,000 needs per campaign",
    100_000,
    (size) => `${BASE}campaign: { sessions: 1, scenes: ${size}, needs: [minor] }`,
  ],
  [
    "100,000 needs per campaign",
    100,
    (size) => `${BASE}campaign: { sessions: ${size}, scenes: 500, needs: [minor, major] }`,
  ],
  ["10,000 cells", 50, (size) => `${BASE}sweep: { rules.port.target: 1..100, rules.wild.dieBonus: 1..${size} }`],
  ["100,000,000,000 trials per cell", 1e11, (size) => `${BASE}trials: ${size}`],
  ["100 dice in one amount", 100, (size) => onMiss(`damage: ${size}d2`)],
  ["100 dice in one pool", 100, (size) => withStrategy(`port: push, wild: { dice: ${size} }`)],
  ["100 dice in one pool", 100, nascent],
  ["1,000 sides", 1000, (size) => onMiss(`damage: 1d${size}`)],
  ["1,000 sides", 1000, (size) => wildTables(table("t0", "", `1-${size}`))],
  ["8 tables nested in tables", 8, chain],
  [
    "1,000 effects",
    1000,
    (size) =>
      wildTables(
        table(
          "t0",
          list(size, () => "{ hazard: a }"),
        ),
      ),
  ],
  ["1,000 effects", 31, (size) => chain(2, size)],
  ["10,000 on an amount", 10_000, (size) => withRules(`limits: { corruption: ${size} }`)],
  ["10,000 on an amount", 10_000, (size) => withBuild(`psyRating: 2, wounds: ${size}, port: {}`)],
  ["10,000 on an amount", 10_000, (size) => onMiss(`insanity: ${size}`)],
  ["10,000 on an amount", 1000, (size) => onMiss(`insanity: 1d10*${size}`)],
  ["32 deep", 32, (size) => withStrategy(`port: [{ if: ${"not ".repeat(size)}pushOnly, skip: true }, push]`)],
];

test.each(LIMITED)("at the limit of %s, a scenario loads (%#)", (_words, limit, make) => {
  expect(load(make(limit)).cells.length).toBeGreaterThan(0);
});

// Playing the most trials allowed takes hours.
const PLAYABLE = LIMITED.filter(([words]) => !words.includes("trials"));

test.each(PLAYABLE)("at the limit of %s, the command finishes under a cap on memory (%#)", (_words, limit, make) => {
  const { status, stdout, stderr } = psyker("run at.yaml --trials 100 --format csv --json".split(" "), {
    cwd: scratch({ "at.yaml": make(limit) }),
    env: { NODE_OPTIONS: "--max-old-space-size=512" },
  });
  expect(status, stderr).toBe(0);
  const [{ cells }] = JSON.parse(stdout);
  expect(cells.length).toBeGreaterThan(0);
  for (const { trials, metrics } of cells) {
    expect(trials).toBe(100);
    expect(
      Object.values(metrics)
        .flatMap(Object.values)
        .filter((figure) => !Number.isFinite(figure)),
    ).toEqual([]);
  }
});

test("just past each limit, and far past some, the command refuses by name", () => {
  const bomb = range(1, 30).map((at) => `x${at}: &x${at} [${list(9, () => (at > 1 ? `*x${at - 1}` : "0"))}]\n`);
  const many = (fields: string) => `{ ${list(5000, (at) => `n${at}: { ${fields} }`)} }`;
  const cases = [
    ...LIMITED.map(([words, limit, make]) => [words, make(limit + 1)]),
    ["32 deep", `${BASE}title: ${"[".repeat(32)}${"]".repeat(32)}`],
    ["32 deep", `${BASE}title: ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
    ["100 alias expansions", bomb.join("")],
    ["10,000 cells", `${BASE}sweep: { seed: 1..1e15 }`],
    ["10,000 cells", `${BASE}sweep: { seed: 1..9999, trials: 100..9999, rules.port.target: 1..9999 }`],
    ["10,000 cells", `builds: ${many("psyRating: 1, port: {}")}\nstrategies: ${many("port: push")}`],
    ["8 tables nested in tables", chain(50)],
    ["1,000 effects", chain(8, 50)],
  ];
  const files = Object.fromEntries(cases.map(([, text], index) => [`${index}.yaml`, text]));
  const { status, stderr } = psyker(["run", "."], {
    cwd: scratch(files),
    env: { NODE_OPTIONS: "--max-old-space-size=256" },
  });
  expect(status).toBe(2);
  for (const [index, [words]] of cases.entries()) {
    expect(stderr).toMatch(new RegExp(`^${index}\\.yaml:\\d+:\\d+: .*past the limit of ${words}`, "m"));
  }
});

test("trials have a lower limit too, and nesting is allowed up to its own", () => {
  expect(load(`${BASE}trials: 100`).settings.trials).toBe(100);
  expect(errorsOf(`${BASE}trials: 99`)).toEqual(["s.yaml:5:9: trials: must be at least 100, not 99"]);
  expect(errorsOf(`${BASE}title: ${"[".repeat(31)}${"]".repeat(31)}`).join()).not.toContain("limit");
});

describe.each(["__proto__", "constructor", "toString"])("the name %s", (name) => {
  test("is a name like any other", () => {
    const { cells, settings } = load(`
builds: { ${name}: { psyRating: 2, wild: { grade: ${name}, stats: { willpower: 30, ${name}: 20 }, powers: { ${name}: ${name} } } } }
strategies: { ${name}: { wild: { dice: 1 } } }
rules: { wild: { grades: { ${name}: 3 }, perilTable: ${name}, tables: { ${name}: { entries: { ${name}: { roll: 1 } } } } } }
sweep: { builds.${name}.fate: [1] }
expect: [{ metric: phenomenon.${name}.${name}, build: ${name}, below: 1 }]`);
    expect(cells).toMatchObject([{ build: name, strategy: name, setup: { build: { fate: 1 } } }]);
    expect(Object.keys(settings.builds)).toEqual([name]);
    expect(Object.hasOwn(settings.rules.wild.tables, name)).toBe(true);
  });

  test("is unknown until it is given", () => {
    const text = `${name}: { polluted: 1 }
builds: { a: { psyRating: 2, port: {}, wild: { grade: ${name}, stats: { willpower: 30 } } } }
${STRATEGIES.replace("push", name)}rules: { wild: { perilTable: ${name} } }`;
    expect(errorsOf(text).map((line) => /unknown (.+?) "/.exec(line)[1])).toEqual([
      "key",
      "grade",
      "strength",
      "wild table",
    ]);
    expect({}).not.toHaveProperty("polluted");
  });
});
