import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { parse as parseCsv } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioReference } from "../../scripts/scenario-reference-text.ts";
import { metricsOf } from "../../src/metrics/catalogue.ts";
import { loadScenario, readText } from "../../src/node/scenarios.ts";
import { DEFAULT_RULES } from "../../src/rules/defaults.ts";
import { formatRules } from "../../src/scenario/format-rules.ts";
import { scenarioJsonSchema } from "../../src/scenario/json-schema.ts";
import { buildScenario, parseScenario } from "../../src/scenario/load.ts";
import { gameMetrics } from "../../src/scenario/metric-names.ts";
import { rulingsInForce } from "../../src/scenario/rulings-in-force.ts";
import { ROOT } from "../support/psyker.ts";
import { BASE, load, withBuild, withRules } from "./support.ts";

const filesIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((file) => /^[^.]+\.yaml$/.test(file))
    .map((file) => `${folder}/${file}`);
const REFERENCE = filesIn("test/reference");
const validate = new Ajv({ allowUnionTypes: true, strictTypes: true }).compile(
  JSON.parse(JSON.stringify(scenarioJsonSchema())),
);

describe.each([...REFERENCE, ...filesIn("scenarios")])("%s", (file) => {
  const scenario = loadScenario(join(ROOT, file));

  test("its settings are a scenario with the same settings and cells", () => {
    const again = parseScenario(JSON.stringify(scenario.settings), { file: "again.json" });
    expect(JSON.stringify(again.settings)).toBe(JSON.stringify(scenario.settings));
    expect(again.cells).toEqual(scenario.cells);
    expect(again.forbidden).toEqual(scenario.forbidden);
  });

  test("its printed rules give back the same rules", () => {
    const { rules } = scenario.settings;
    const again = load(withRules("extends: a.rules.yaml"), {}, { "a.rules.yaml": formatRules(rules) });
    expect(JSON.stringify(again.settings.rules)).toBe(JSON.stringify(rules));
  });

  test("the JSON Schema accepts it, as typed and as resolved", () => {
    expect(validate(parse(readText(join(ROOT, file)))), JSON.stringify(validate.errors)).toBe(true);
    expect(validate(scenario.settings), JSON.stringify(validate.errors)).toBe(true);
  });

  test("an expectation can name every metric that its cells produce", () => {
    const known = gameMetrics([scenario.settings.rules], scenario.settings.campaign.sessions);
    expect(scenario.cells.flatMap(({ setup }) => metricsOf(setup)).filter((name) => !known.has(name))).toEqual([]);
  });
});

test.each(REFERENCE)("%s has just the cells that have expected values", (file) => {
  const rows = parseCsv(readText(join(ROOT, file.replace(".yaml", ".expected.csv"))), { columns: true });
  const names = (cells) => new Set(cells.map(({ variant, build, strategy }) => `${variant} ${build} ${strategy}`));
  expect(names(loadScenario(join(ROOT, file)).cells)).toEqual(names(rows));
});

test("the default rules are the reference rules, and each entry has a text", () => {
  const reference = parse(readText(join(ROOT, "test/reference/default.rules.yaml")));
  const { rules } = buildScenario({ ...parse(BASE), rules: { extends: "none", ...reference } }).settings;
  const withoutText = JSON.stringify(DEFAULT_RULES, (key, value) => (key === "text" ? undefined : value));
  expect(rules).toEqual({ extends: "none", ...JSON.parse(withoutText) });
  expect(load(BASE).cells[0].setup.rules).toEqual(DEFAULT_RULES);
  const tables = Object.values({ ...DEFAULT_RULES.port.tables, ...DEFAULT_RULES.wild.tables });
  expect(tables.flatMap(({ entries }) => Object.values(entries)).filter(({ text }) => !text)).toEqual([]);
});

test("the rulings in force tell a house rule from a default", () => {
  const text = withRules("fateSaves: [injury, warp, possession], healing: never, wild: { immunity: true }");
  const changed = (variants) =>
    rulingsInForce(load(text).settings.rules, variants).flatMap(({ ruling, value, isDefault }) =>
      isDefault ? [] : `${ruling.key}=${value}`,
    );
  expect(changed(undefined)).toEqual(["wild.immunity=true", "healing=never"]);
  expect(changed(["port"])).toEqual(["healing=never"]);
});

test("the JSON Schema accepts what people type", () => {
  const typed = `
TRIALS: 1,000,000
Campaign: { needs: [Minor, { Need: major, chance: 5% }] }
campaign: { rest: Never, needs: major }
builds: { 10: { psyrating: "+2", wild: { grade: Delta, stats: { willpower: 4e1 }, focus: yes } } }
strategies: { a: { port: Push, wild: { dice: MAX, internalize: 1 } } }
rules: { port: { partial: null, onMiss: { insanity: 1D10 + 3 }, tables: { push: { entries: { rift: null } } } } }
expect:
`;
  expect(validate(parse(typed)), JSON.stringify(validate.errors)).toBe(true);
});

test.each([
  BASE.replace("builds", "bulids"),
  `${BASE}trials: many`,
  `${BASE}trials: 5`,
  withBuild("wounds: 3"),
  withBuild("psyRating: 2, wuonds: 3"),
  withRules("healing: daily"),
  withRules("port: { onMiss: [{ insanty: 1 }] }"),
])("the JSON Schema refuses %j", (text) => {
  expect(validate(parse(text))).toBe(false);
});

test("the scenario reference is current; `npm run docs` rewrites it", () => {
  const page = readFileSync(join(ROOT, "docs/scenarios.md"), "utf8").replaceAll("\r\n", "\n");
  expect(page).toContain(scenarioReference());
});
