import { describe, expect, test } from "vitest";
import { BASE, BUILDS, errorsOf, load, STRATEGIES, withBuild, withRules, withStrategy } from "./support.ts";

const wild = (fields: string, more = "") => withBuild(`psyRating: 2, wild: { grade: delta, ${fields} }${more}`);
const WILL = "stats: { willpower: 30 }";
const onMiss = (effect: string) => withRules(`port: { onMiss: [{ ${effect} }] }`);
const pushEntries = (entries: string) => withRules(`port: { tables: { push: { entries: { ${entries} } } } }`);
const expecting = (fields: string) => `${BASE}expect: [{ ${fields} }]`;

describe("each mistake draws one located error", () => {
  test.each([
    ["", "the file is empty"],
    ["[1]", "must be a map"],
    [BUILDS, "strategies: is required"],
    [`${BASE}trails: 100`, 'unknown key "trails"; did you mean "trials"?'],
    [`${BASE}trials:`, "trials: has no value"],
    [`${BASE}seed: 1.5`, "must be a whole number"],
    [`${BASE}seed: [1]`, "must be a single value, not a list"],
    [`${BASE}campaign: { needs: [] }`, "expects no needs"],
    [`${BASE}campaign: { needs: [{ need: minor, chance: 0 }] }`, "expects no needs"],
    [`${BASE}campaign: { needs: [mnior] }`, 'did you mean "minor"?'],
    [withBuild("port: {}"), "psyRating: is required"],
    [withBuild("psyRatng: 2, port: {}"), 'did you mean "psyRating"?'],
    [withBuild("psyRating: 0, port: {}"), "psyRating: must be at least 1, not 0"],
    [withBuild("psyRating: 2, wounds: 0, port: {}"), "wounds: must be at least 1"],
    [withBuild("psyRating: 2, soak: -1, port: {}"), "soak: must be at least 0"],
    [withBuild("psyRating: 2, insanity: 100, port: {}"), "must start below the limit of 100"],
    [withBuild("psyRating: 2"), "no cell is left"],
    [withBuild("psyRating: 2, port: {}, advances: { 0: {} }"), "must be at least 1"],
    [withBuild("psyRating: 2, port: {}, advances: { 2: { fate: 1 } }"), 'unknown key "fate"'],
    [withBuild("psyRating: 2, port: {}, advances: { 2: { wild: { focus: true } } }"), "no wild block to change"],
    [wild("stats: { agility: 30 }"), "needs a willpower stat"],
    [wild("stats: { wilpower: 30 }"), 'did you mean "willpower"?'],
    [wild(`${WILL}, powers: { a: agility }`), 'unknown stat "agility"'],
    [wild(`${WILL}, powers: { a: willpower + constructor }`), 'unknown skill "constructor"'],
    [wild(`${WILL}, powers: { a: willpower, b: Willpower }`), "affinity lock"],
    [
      wild(`${WILL}, powers: { a: willpower }`, ", advances: { 3: { wild: { powers: { b: willpower } } } }"),
      "advances.3.wild.powers.b: affinity lock",
    ],
    [
      wild(WILL, ", advances: { 3: { wild: { grade: gama } } }"),
      'advances.3.wild.grade: unknown grade "gama"; did you mean "gamma"?',
    ],
    [
      `${wild(`${WILL}, powers: { blink: willpower }`)}campaign: { needs: [{ need: minor, power: blnk }] }`,
      'did you mean "blink"?',
    ],
    [withBuild(`psyRating: 3, wild: { grade: nascent, ${WILL} }`), "every one is forbidden"],
    [withStrategy("port: psuh"), 'did you mean "push"?'],
    [withStrategy("port: []"), "needs at least one action"],
    [withStrategy("port: { if: pushOnly, skip: true }"), "the last action must have no `if`"],
    [withStrategy("port: { strength: push, skip: true }"), "not both"],
    [withStrategy("wild: { invoke: true }"), 'needs "dice"'],
    [withStrategy("wild: { dice: mx }"), 'did you mean "max"?'],
    [withStrategy("wild: { dice: 1, invoke: maybe }"), 'unknown word "maybe"'],
    [withStrategy("port: [{ if: coruption > 3, skip: true }, push]"), 'did you mean "corruption"?'],
    [withRules("port: { target: null }"), "rules.port.target: this rule is required"],
    [withRules("wild: null"), "rules.wild: this rule is required"],
    [withRules("port: { dice: 3d6 }"), "two plain dice"],
    [withRules("port: { dice: 1d10h }"), "two plain dice"],
    [withRules("port: { partial: { at: 10 } }"), "must be below the target of 10"],
    [withRules("port: { ratings: { 1: null, 2: null } }"), "must be at least 4, the lowest key"],
    [withRules("port: { ratings: { 2: { push: majr } } }"), 'unknown tier "majr"; did you mean "major"?'],
    [withRules("port: { ratings: { 2: { shove: major } } }"), 'unknown strength "shove"'],
    [withRules("port: { strengths: { shove: {} } }"), 'needs a table named "shove"'],
    [withRules("port: { tiers: { Miss: {} } }"), "already has a meaning"],
    [withRules("wild: { dieBonus: 0 }"), "must be at least 1"],
    [withRules("wild: { perilOn: 11 }"), "must be at most 10"],
    [withRules("wild: { perilTable: push }"), 'unknown wild table "push"'],
    [withRules("wild: { onMiss: [{ exhaustion: 1 }] }"), "only the port has exhaustion"],
    [withRules("wild: { tables: { perils: { always: [{ table: phenomena }] } } }"), "perils → phenomena → perils"],
    [withRules("limits: { critical: -1 }"), "must be at least 0"],
    [withRules("extends: defualt"), '"default", "none" or the path'],
    [onMiss("chance: 5%"), "an effect needs one of"],
    [onMiss("insanty: 1"), 'did you mean "insanity"?'],
    [onMiss("insanity: 1, damage: 1"), "an effect does one thing"],
    [onMiss("insanity: 2d6h"), "ambiguous"],
    [onMiss("insanity: 1, until: scene"), "goes only with a condition"],
    [onMiss("lost: warp, who: all"), "goes only with points"],
    [onMiss("table: perils"), 'unknown port table "perils"'],
    [pushEntries("daemon: null"), "no entry covers 6"],
    [pushEntries("rift: null"), "must cover every face of 2d10"],
    [pushEntries("rfit: null"), 'did you mean "rift"?'],
    [pushEntries("extra: { roll: 10 }"), 'overlaps entry "rift" at 10'],
    [pushEntries("rift: { roll: 12-10 }"), "is not a roll"],
    [expecting("metric: deth, below: 1%"), 'did you mean "death"?'],
    [expecting("metric: survival.11, below: 1%"), "unknown metric"],
    [expecting("metric: death"), "exactly one of"],
    [expecting("metric: death, below: 30"), "did you mean 30%?"],
    [expecting("metric: death, between: [0.5, 0.1]"), "lower bound first"],
    [expecting("metric: death, below: 5%, by: 1%"), "margin over another cell"],
    [expecting("metric: death, build: adpt, below: 5%"), 'did you mean "adept"?'],
    [expecting("metric: death, below: { strategy: bolt }"), 'did you mean "bold"?'],
    [expecting("metric: death, below: { strategy: bold }"), "names no other cell"],
    [`${withStrategy("port: push")}expect: [{ metric: death, variant: wild, below: 5% }]`, "matches no cell"],
    [
      `${withStrategy("port: push, wild: { dice: 7 }")}expect: [{ metric: death, variant: wild, below: 5% }]`,
      "only forbidden cells",
    ],
  ])("%#: %s", (text, words) => {
    const errors = errorsOf(text);
    expect(errors).toEqual([expect.stringContaining(words)]);
    expect(errors[0]).toMatch(/^s\.yaml:\d+:\d+: /);
  });
});

test("all of a file's errors come at once, in order, each at its own column", () => {
  const text = `trials: lots
builds:
  adept:
    psyRatng: 2
    wild: { grade: epsilom, stats: { willpower: 30 } }
strategies:
  bold: { port: psuh }
rules:
  port: { target: high, ratings: { 2: { push: majr } } }
expect:
  - { metric: deth, below: 5% }
`;
  const places = errorsOf(text).map((line) => line.split(": ")[0]);
  expect(places).toEqual(["1:9", "4:5", "5:20", "7:17", "9:19", "9:47", "11:15"].map((place) => `s.yaml:${place}`));
});

test("rules that cannot be read hide no other error, and cause none", () => {
  const text = `${BASE.replace("delta", "delt").replace("push", "psh")}rules: { port: { onMiss: [3, { hazard: new }] } }
expect: [{ metric: hazard.new, below: 1 }, { metric: deth, below: 1 }]`;
  expect(errorsOf(text).map((line) => line.split(": ")[1])).toEqual([
    "builds.adept.wild.grade",
    "strategies.bold.port.0.strength",
    "rules.port.onMiss.0",
    "expect.1.metric",
  ]);
});

test("a forbidden cell is listed with its reason, even for an action that is never reached", () => {
  const advancing = "psyRating: 2, port: {}, wild: { grade: nascent, stats: { willpower: 30 } }";
  const { cells, forbidden } = load(withBuild(`${advancing}, advances: { 4: { psyRating: 3 } }`));
  expect(cells.map(({ variant }) => variant)).toEqual(["port"]);
  expect(forbidden[0].reason).toBe("from session 4, a nascent psyker must roll at least 3 dice, not 2");
  expect(load(withStrategy("port: push, wild: [{ dice: 1 }, { dice: 7 }]")).forbidden).toHaveLength(1);
});

test.each([
  [withRules("port: { tables: { push: { entries: { extra: { roll: 11 } } } } }"), "2d10 cannot reach extra"],
  [withStrategy("port: [push, skip]"), "never taken"],
  [withBuild("psyRating: 2, port: { willpower: 35 }"), "looks like a percentile stat"],
  [withBuild("psyRating: 2, port: {}, advances: { 11: { psyRating: 3 } }"), "after the campaign's last session"],
  [wild(`${WILL}, skills: { invocaton: 10 }`), 'did you mean "invocation"?'],
  [`${BUILDS}  idle: { psyRating: 1 }\n${STRATEGIES}`, "plays no cell"],
])("warning %#", (text, words) => {
  expect(load(text).warnings).toEqual([expect.stringMatching(/^s\.yaml:\d+:\d+: /)]);
  expect(load(text).warnings[0]).toContain(words);
});

test("an expectation may name a metric that its cells cannot produce, in any letter case", () => {
  const { expect: claims } = load(expecting("metric: Hazard.Pact, Build: ADEPT, below: { variant: Wild }")).settings;
  expect(claims).toEqual([{ metric: "hazard.pact", build: "adept", below: { variant: "wild" } }]);
});

test("locate finds a key, or its nearest ancestor", () => {
  const scenario = load(`${BASE}expect:\n  - { metric: death, below: 5% }`);
  expect(scenario.locate(["expect", 0])).toEqual({ file: "s.yaml", line: 6, column: 5 });
  expect(scenario.locate(["strategies", "bold", "nothing"])).toEqual({ file: "s.yaml", line: 4, column: 3 });
});
