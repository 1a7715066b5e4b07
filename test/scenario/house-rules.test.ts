import { expect, test } from "vitest";
import { parseScenario } from "../../src/scenario/load.ts";
import { errorsOf, load, refusal, withBuild, withRules } from "./support.ts";

test("maps merge key by key, lists replace whole, and null deletes", () => {
  const { wild } = load(
    withRules("wild: { grades: { zeta: null, omega: 1 }, tables: { perils: { always: [{ insanity: 2 }] } } }"),
  ).settings.rules;
  expect(Object.keys(wild.grades)).toEqual(["epsilon", "delta", "gamma", "beta", "alpha", "omega"]);
  expect(wild.tables.perils.always).toEqual([{ insanity: 2 }]);
  expect(Object.keys(wild.tables.perils.entries)).toHaveLength(18);
});

test("a name has one spelling: that of the default rules, or the first one typed", () => {
  const rules = `port: {
    strengths: { Overload: {} }, ratings: { 2: { OVERLOAD: Absolute } },
    tables: { overload: { entries: { Boom: { roll: 1-10, effects: { hazard: DAEMON } } } }, PUSH: { entries: { Time Skip: { text: Gone } } } } }`;
  const { port } = load(withRules(rules)).settings.rules;
  expect(port.strengths.Overload).toEqual({ modifier: 0, phenomenon: "doubles", onRoll: [], onMiss: [] });
  expect(port.ratings[2].Overload).toBe("absolute");
  expect(port.tables.Overload.entries.Boom.effects).toEqual([{ hazard: "daemon" }]);
  expect(port.tables.push.entries["time-skip"].text).toBe("Gone");
});

test("each file of a chain is found beside the one that names it", () => {
  const files = {
    "sub/a.rules.yaml": "extends: ..\\b.rules.json\nport: { target: 8 }",
    "b.rules.json": '{ "healing": "never", "port": { "target": 7, "disciplineAt": 1 } }',
  };
  const { rules } = load(withRules("extends: ./sub/a.rules.yaml, port: { disciplineAt: 2 }"), {}, files).settings;
  expect([rules.healing, rules.port.target, rules.port.disciplineAt]).toEqual(["never", 8, 2]);
});

test("an error is located in the rules file that holds it", () => {
  const files = { "a.rules.yaml": "port:\n  targt: 8\n  ratings: { 2: { push: majr } }" };
  const places = errorsOf(withRules("extends: a.rules.yaml"), {}, files).map((line) => line.split(": ")[0]);
  expect(places).toEqual(["a.rules.yaml:2:3", "a.rules.yaml:3:25"]);
});

test("a cycle, a missing file and a missing reader are each named", () => {
  const text = withRules("extends: a.rules.yaml");
  const cycle = { "a.rules.yaml": "extends: b.rules.yaml", "b.rules.yaml": "extends: x/../a.rules.yaml" };
  expect(errorsOf(text, {}, cycle)).toEqual([expect.stringMatching(/^b.rules.yaml:1:10: .*cycle/)]);
  expect(errorsOf(text)).toEqual([expect.stringMatching(/^s.yaml:5:19: .*there is no file a.rules.yaml/)]);
  expect(refusal(() => parseScenario(text, { file: "s.yaml" }))[0]).toContain("cannot be read here");
});

test("with extends: none, nothing comes from the defaults", () => {
  expect(errorsOf(withRules("extends: none")).map((line) => line.split(": ")[1])).toEqual(
    ["limits", "healing", "fateSaves", "falling", "port", "wild"].map((key) => `rules.${key}`),
  );
});

test("a build's first power stays first, even before one named with a number", () => {
  const powers = "powers: { zap: willpower, 7: willpower + lore }";
  const build = withBuild(
    `psyRating: 2, wild: { grade: delta, stats: { Willpower: 30 }, skills: { LORE: 0 }, ${powers} }`,
  );
  const { setup } = load(`${build}campaign: { needs: { need: minor, power: 7 } }`).cells[0];
  expect(Object.values(setup.build.wild.powers)).toEqual(["willpower", "willpower + lore"]);
  expect(setup.build.wild.powers[setup.campaign.needs[0].power]).toBe("willpower + lore");
});
