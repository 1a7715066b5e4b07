import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { psyker, scratch } from "../support/psyker.ts";
import { BASE, load, withRules } from "./support.ts";

const CLEAN = `title: Spellings
trials: 1000
campaign: { sessions: 2, needs: [minor, { need: major, chance: 0.05 }] }
builds:
  Адепт 10: { psyRating: 3, port: { willpower: 1 }, wild: { grade: delta, stats: { willpower: 40 }, focus: true } }
strategies:
  bold:
    port:
      - { if: need == major, strength: push }
      - unfettered
    wild: { dice: max, internalise: 1 }
rules:
  port: { onMiss: [{ insanity: 1d10 }, { insanity: 1d10+3 }] }
  wild: { maxChance: 95, internalise: after }
`;

const upperCase = (text: string) =>
  text.replace(/[a-z]+/gi, (word) => (/^(Spellings|bold)$/.test(word) ? word : word.toUpperCase()));
const RESPELT = [
  upperCase(CLEAN),
  CLEAN.replace("psyRating", "psyrating").replace("push", "Push").replaceAll("internalise", "internalize"),
  ...["1,000", "1_000", "1e3", "1k", "0.001M", "+1000", "1 000"].map((trials) => CLEAN.replace("1000", trials)),
  CLEAN.replace("0.05", "5%").replace("95", "95%").replace("willpower: 1", "willpower: +1").replace("true", "yes"),
  CLEAN.replace("1d10 ", "d10 ").replace("1d10+3", "1D10 + 3"),
  `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
];

const readResults = (folder: string, name: string) =>
  readFileSync(join(folder, "reports", name, "results.csv"), "utf8").replaceAll(`\n${name},`, "\n");
const RUN = ["--format", "csv", "--workers", "1"];

test("every spelling gives the clean file's results, in YAML and in JSON", () => {
  const files = Object.fromEntries([
    ["clean.yaml", CLEAN],
    ...RESPELT.flatMap((text, index) => [
      [`yaml ${index} é.yml`, text],
      [`json ${index} é.json`, `\uFEFF${JSON.stringify(parse(text), null, "\t").replaceAll("\n", "\r\n")}`],
    ]),
  ]);
  const cwd = scratch(files);
  const { status, stderr } = psyker(["run", ".", ...RUN], { cwd });
  expect(status, stderr).toBe(0);
  for (const file of Object.keys(files)) {
    expect(readResults(cwd, file.replace(/\.\w+$/, "")), file).toBe(readResults(cwd, "clean"));
  }
});

test("and so does every spelling in flags", () => {
  const other = CLEAN.replace("1000", "500")
    .replace("0.05", "1")
    .replace("push", "fettered")
    .replace("after", "before")
    .replace("1d10+3", "2");
  const cwd = scratch({ "clean.yaml": CLEAN, "other.yaml": other });
  const sets = [
    "Campaign.Needs.1.Chance=5%",
    "strategies.*.port.0.strength=Push",
    "RULES.wild.internalize=AFTER",
    "rules.port.onmiss.1.insanity=D10 + 3",
  ];
  const flags = ["--TRIALS", "1,000", "--Seed=+1", ...sets.flatMap((set) => ["--Set", set])];
  const { status, stderr } = psyker(["run", ".", ...RUN, ...flags], { cwd });
  expect(status, stderr).toBe(0);
  expect(readResults(cwd, "other")).toBe(readResults(cwd, "clean"));
  expect(readResults(cwd, "other")).toContain(",1000\n");
});

test("what could be read two ways is refused, with its place and its cause", () => {
  const chance = (typed: string) => `${BASE}campaign:\n  needs:\n    - need: minor\n      chance: ${typed}`;
  const cases: [file: string, content: string | Uint8Array, error: RegExp][] = [
    ["percent.yaml", chance("50"), /8:15: .*did you mean 50%/],
    ["decimal.yaml", chance("0,5"), /8:15: .*decimal comma; write 0\.5/],
    ["flow-decimal.yaml", `${BASE}campaign: { needs: [{ need: minor, chance: 0,5 }] }`, /5:44: .*write 0\.5/],
    ["flow-list.yaml", `${BASE}sweep: { trials: [1,000] }`, /5:19: .*"1,000" is ambiguous.*write 1000/],
    ["flow-mixed.yaml", `${BASE}sweep: { trials: [500, 1,500] }`, /5:24: .*write 1500/],
    ["flow-map.yaml", withRules("limits: { corruption: 1,000 }"), /5:32: .*write 1000/],
    ["point.yaml", `${BASE}trials: 100.000`, /5:9: .*ambiguous; write 100,000/],
    ["whole.yaml", `${BASE}seed: 100%`, /5:7: .*not a percentage/],
    ["tab.yaml", `${BASE}campaign:\n\tsessions: 2`, /6:1: .*tab/],
    ["space.yaml", `${BASE}campaign:\n\u00a0\u00a0sessions: 2`, /6:1: .*no-break space/],
    ["twice.yaml", `${BASE}seed: 1\nseed: 2`, /6:1: duplicate key "seed"/],
    ["twice-cased.yaml", `${BASE}seed: 1\nSeed: 2`, /6:1: duplicate key/],
    ["twice-json.json", '{ "seed": 1, "seed": 2 }', /1:14: duplicate key "seed"/],
    ["comma.json", '{\n  "seed": 1,\n}', /3:1: .*not valid JSON/],
    ["python.json", '{\n  "title": "None", "trials": 1e3,\n  "seed": None\n}', /3:11: .*not valid JSON/],
    ["note.json", '// A note\n{ "seed": 1 }', /1:1: .*not valid JSON/],
    ["fence.yaml", `\`\`\`yaml\n${BASE}`, /1:1: .*stray line/],
    ["text.yaml", withRules("extends: a, b.rules.yaml"), /5:22: .*holds a comma needs quotes/],
    ["tag.yaml", `${BASE}title: !bold move`, /5:8: .*tag/],
    ["loop.yaml", `${BASE}rules: &a { port: *a }`, /5:19: .*alias/],
    ["two.yaml", `${BASE}---\n${BASE}`, /5:1: .*one scenario/],
    ["latin.yaml", Buffer.from(`${BASE}title: Déjà vu`, "latin1"), /1:1: .*not UTF-8/],
    ["wide.yaml", Buffer.from(`\uFEFF${BASE}`, "utf16le"), /1:1: .*not UTF-8/],
    ["unmarked.yaml", Buffer.from(BASE, "utf16le"), /1:2: .*not UTF-8/],
  ];
  const { status, stdout, stderr } = psyker(["run", "."], { cwd: scratch(Object.fromEntries(cases)) });
  expect([status, stdout]).toEqual([2, ""]);
  for (const [file, , error] of cases) expect(stderr).toMatch(new RegExp(`^${file}:${error.source}`, "m"));
});

test("names stay as typed, in the file's order, and anchors can be merged", () => {
  const { cells } = load(`
builds:
  10: &first { psyRating: 2, fate: 1, port: {} }
  007: { <<: *first, fate: 2 }
  true: *first
  True: *first
strategies: { 1e3: { port: push } }`);
  expect(cells.map(({ build, strategy, setup }) => `${build} ${strategy} ${setup.build.fate}`)).toEqual([
    "10 1e3 1",
    "007 1e3 2",
    "true 1e3 1",
    "True 1e3 1",
  ]);
});
