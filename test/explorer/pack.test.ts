import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parseScenario } from "../../src/scenario/load.ts";
import { loadSource } from "../../src/scenario/source.ts";
import { packSource } from "../../src/scenario/source-pack.ts";
import { ROOT } from "../support/psyker.ts";

const PARTY = "# Ours\nbuilds:\n  a: { psyRating: 2, port: {willpower:1} }\nstrategies: { any: { port: push } }\n";
const RULES = { "hard.rules.yaml": "port: { target: 12 }" };

function pack(text, set) {
  const readText = (path) => RULES[path];
  const scenario = parseScenario(text, { file: "party.yaml", readText, overrides: { set } });
  const source = packSource(scenario, text, readText);
  expect(loadSource(source).cells).toEqual(scenario.cells);
  return source;
}

it.each(readdirSync(join(ROOT, "scenarios")).filter((file) => file.endsWith(".yaml")))(
  "writes --set into %s, and keeps its comments",
  (file) => {
    const text = readFileSync(join(ROOT, "scenarios", file), "utf8");
    const packed = pack(text, ["builds.*.soak=1", "rules.healing=never", "campaign.needs=[major, minor]"]);
    expect(packed.text.match(/#.*/g)).toEqual(text.match(/#.*/g));
  },
);

it("writes into a file as Windows saves it", () => {
  expect(pack(`\uFEFF${PARTY.replaceAll("\n", "\r\n")}`, ["builds.a.port.willpower=3"]).text).toContain("# Ours");
});

it("carries each rules file that a sweep names", () => {
  expect(pack(`${PARTY}sweep: { rules.extends: [default, hard.rules.yaml] }`, ["seed=4"]).beside).toEqual(RULES);
});

it("needs no rules file that only a flag names", () => {
  expect(pack(PARTY, ["rules.extends=hard.rules.yaml"]).text).toContain("target: 12");
});

it("takes a file that is valid only with its flags", () => {
  expect(pack(PARTY.replace("psyRating: 2, ", ""), ["builds.a.psyRating=4"]).text).toContain("psyRating: 4");
});
