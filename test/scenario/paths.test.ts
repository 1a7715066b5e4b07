import { describe, expect, test } from "vitest";
import { formatValue } from "../../src/scenario/cell.ts";
import { BASE, BUILDS, errorsOf, load, STRATEGIES, withBuild, withRules } from "./support.ts";

const TWO = `${BUILDS}  "Dr. Who=1": { psyRating: 1, port: {} }\n${STRATEGIES}  two: { port: [{ if: fate > 0, strength: push }, skip] }\n`;
const settingsWith = (...set: string[]) => load(TWO, { set }).settings;

describe("--set", () => {
  test.each([
    ["Rules.Port.TARGET = 9", "rules.port.target", 9],
    ["trials=1,000", "trials", 1000],
    ["title=[draft] a=b, c: d # e", "title", "[draft] a=b, c: d # e"],
    ["rules.port.onMiss=[{ insanity: 1 }]", "rules.port.onMiss", [{ insanity: 1 }]],
    ["rules.port.onMiss=[{insanity:1}]", "rules.port.onMiss", [{ insanity: 1 }]],
    ["rules.fateSaves=Warp,injury", "rules.fateSaves", ["warp", "injury"]],
    ["rules.fateSaves=[]", "rules.fateSaves", []],
    ["rules.port.partial.at=7", "rules.port.partial", { at: 7, effects: [] }],
    ["rules.wild.grades.zeta=null", "rules.wild.grades.zeta", undefined],
    [
      "rules.wild.tables.perils.always[0].chance=5%",
      "rules.wild.tables.perils.always",
      [{ corruption: 1, chance: 0.05 }],
    ],
    ["rules.port.tables.push.entries.rift={ effects: [] }", "rules.port.tables.push.entries.rift.roll", 10],
    ["campaign.needs.2.chance=50%", "campaign.needs.2", { need: "major", chance: 0.5, difficulty: 0 }],
    ["campaign.needs.0=null", "campaign.needs.length", 2],
    ["builds.ADEPT.wild=null", "builds.adept.wild", undefined],
    ["builds.adept.wild.skills.Invocation=+10", "builds.adept.wild.skills", { invocation: 10 }],
    ["builds.adept.advances.5.psyRating=4", "builds.adept.advances", { 5: { psyRating: 4 } }],
    ["strategies.bold.wild.dice=MAX", "strategies.bold.wild", [{ dice: "max" }]],
    ["strategies.two.port.0.if=NEED==Major", "strategies.two.port.0.if", "need == major"],
    ["strategies.fresh={ port: skip }", "strategies.fresh", { port: [{ skip: true }] }],
  ])("%s", (set, path, value) => {
    expect(path.split(".").reduce((node, key) => node[key], settingsWith(set))).toEqual(value);
  });

  test("a name may hold dots, and in quotes anything", () => {
    expect(settingsWith('builds."Dr. Who=1".fate=2').builds["Dr. Who=1"].fate).toBe(2);
    expect(load(BASE.replace("adept", "v1.2"), { set: ["builds.v1.2.fate=2"] }).settings.builds["v1.2"].fate).toBe(2);
  });

  test("* reaches every build, but gives none a variant that it lacks", () => {
    const builds = Object.values(settingsWith("builds.*.fate=3", "builds.*.wild.focus=true").builds);
    expect(builds.map(({ fate, wild }) => [fate, wild?.focus])).toEqual([
      [3, true],
      [3, undefined],
    ]);
  });

  test("later sets win, and `with` adds to those already made", () => {
    const { settings } = load(BASE, { set: ["seed=2", "trials=200"] }).with({ set: ["seed=3"] });
    expect([settings.seed, settings.trials]).toEqual([3, 200]);
  });

  test.each([
    ["seed", "write PATH=VALUE"],
    ["rules..target=9", "is not a path"],
    ["rules.port.targt=9", 'did you mean "target"?'],
    ["rules.port.target=high", "is not a number"],
    ["rules.port.target=null", "this rule is required"],
    ["rules.port.target.x=1", "is a single value"],
    ["builds.adpet.psyRating=3", 'unknown build "adpet"; did you mean "adept"?'],
    ["builds.adept.wild.stats.wilpower=3", 'did you mean "willpower"?'],
    ["builds.nobody=null", 'unknown build "nobody"'],
    ["builds.__proto__.fate=1", 'unknown build "__proto__"'],
    ["campaign.needs.3.chance=1", "none at index 3"],
    ["strategies.two.port.strength=push", "put an index before"],
    ["strategies.bold.port=psuh", 'did you mean "push"?'],
    ["rules.port.onMiss=[{ insanity: 1 }", "]"],
  ])("refuses %s", (set, words) => {
    const errors = errorsOf(TWO, { set: [set] });
    expect(errors).toEqual([expect.stringContaining(words)]);
    expect(errors[0].startsWith(`--set ${set}: `)).toBe(true);
  });
});

describe("sweeps", () => {
  test.each([
    ["builds.adept.psyRating=1..4", [1, 2, 3, 4]],
    ["builds.adept.port.willpower=-1..+3", [-1, 0, 1, 2, 3]],
    ["builds.adept.fate=[0, 2..3, 0]", [0, 2, 3]],
    ["trials=1,000", [1000]],
    ["trials=1,500", [1500]],
    ["trials=1k,2k", [1000, 2000]],
    ["rules.wild.maxChance=95,100", [95, 100]],
    ["rules.healing=Scene,never", ["scene", "never"]],
    ["campaign.needs.0.chance=5%, 0.5", [0.05, 0.5]],
    ["strategies.bold.port=push,fettered", ["push", "fettered"]],
    ["rules.port.partial=null,{ at: 7 }", [null, { at: 7 }]],
    ["rules.port.onMiss=[],[{ insanity: 1 }]", [[], [{ insanity: 1 }]]],
    ["rules.port.onMiss=[[], [{ insanity: 1 }]]", [[], [{ insanity: 1 }]]],
    ["rules.fateSaves=[warp, injury]", [["warp", "injury"]]],
  ])("%s", (sweep, values) => {
    expect(load(BASE, { sweep: [sweep] }).settings.sweep).toEqual({ [sweep.split("=")[0]]: values });
  });

  test.each([
    ["seed=", "needs a list of values"],
    ["seed=4..1", "runs backwards"],
    ["campaign.needs.0.chance=0%..100%", "must be of whole numbers"],
    ["builds.adept.wounds=1,000,2,000", "write each number with no commas"],
    ["builds.adept.wounds=1,500", "is ambiguous"],
    ["title=a,b", "cannot be swept"],
    ["builds.adept.psyRating=0..2", "must be at least 1"],
    ["builds.adept.corruption=99..100", "(at builds.adept.corruption=100)"],
  ])("refuses %s", (sweep, words) => {
    expect(errorsOf(BASE, { sweep: [sweep] })).toEqual([expect.stringContaining(words)]);
  });

  test("every point of a grid equals the plain scenario with those sets", () => {
    const files = { "a.rules.yaml": "healing: never\nport: { target: 12 }" };
    const sweep =
      "sweep:\n  Builds.*.psyrating: 2..3\n  rules.port.target: [8, 9]\n  rules.extends: [default, a.rules.yaml]";
    const text = `${withRules("port: { disciplineAt: 1 }")}${sweep}`;
    const { cells } = load(text, { set: ["rules.wild.perilOn=9"], sweep: ["seed=1,2"] }, files);
    expect(cells).toHaveLength(32);
    expect(Object.keys(cells[0].point)).toEqual(["builds.*.psyRating", "rules.port.target", "rules.extends", "seed"]);
    for (const { point, ...cell } of cells) {
      const set = [
        "rules.wild.perilOn=9",
        ...Object.entries(point).map(([path, value]) => `${path}=${formatValue(value)}`),
      ];
      expect(load(text, { set, ignoreSweep: true }, files).cells).toContainEqual({ ...cell, point: {} });
      expect(cell.setup.rules.healing).toBe(point["rules.extends"] === "default" ? "session" : "never");
    }
  });

  test("points share the rules and tables that they have in common", () => {
    const { cells } = load(BASE, { sweep: ["builds.adept.fate=0..9", "rules.port.target=8..10"] });
    expect(new Set(cells.map(({ setup }) => setup.rules)).size).toBe(3);
    expect(new Set(cells.map(({ setup }) => setup.rules.port.tables)).size).toBe(1);
  });

  test("a flag replaces the file's sweep of the same path, and a set pins it", () => {
    const text = `${BASE}sweep: { seed: 1..3 }`;
    expect(load(text, { sweep: ["Seed=5,6"] }).settings.sweep).toEqual({ seed: [5, 6] });
    expect(load(text, { set: ["seed=7"] }).cells.map(({ seed }) => seed)).toEqual([7, 7]);
  });

  test("a sweep may supply a value that the file leaves out", () => {
    const { cells } = load(`${withBuild("port: {}")}sweep: { builds.adept.psyRating: 1..2 }`);
    expect(cells.map(({ setup }) => setup.build.psyRating)).toEqual([1, 2]);
  });
});
