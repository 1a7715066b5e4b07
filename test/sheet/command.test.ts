import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { range } from "../../src/common/collections.ts";
import { psyker, scratch } from "../support/psyker.ts";

/** The sheet's text, a table row to a line, with " | " between cells. */
function sheet(args: string[], files = {}) {
  const cwd = scratch(files);
  const { status, stderr } = psyker(["sheet", ...args], { cwd });
  expect(status, stderr).toBe(0);
  return readFileSync(join(cwd, "sheet.html"), "utf8")
    .replace(/.*<main[^>]*>/s, "")
    .replace(/(?<!>)\n/g, " ")
    .replace(/<\/t[hd]><t[hd][^>]*>/g, " | ")
    .replace(/<[^>]*>/g, "");
}

it("gives the odds of the rules as written", () => {
  const text = sheet([]);
  expect(text).toContain("Success, at any strength | 28% | 36% | 45% | 55% | 64% | 72% | 79% | 85% | 90% | 94%");
  expect(text).toContain("Minor power, rating 2–3 | Minor: the power, 1 exhaustion | Basic: the power | Major: the");
  expect(text).toContain("Major power, rating 3 | – | – | Major: the power");
  expect(text).toContain("Per roll: death | 0% | 0% | 2% (1 in 50)");
  expect(text).toMatch(/10 rolls: death \| 0% \| .* \| 18\.3%/);
  expect(text).toContain("Psy Rating 2 | 10% | 19% | 48.8% | 76% | 92.2% | 98.4% | 99.8% | &#62;99%");
  expect(text).not.toContain("…");
  expect(text).toMatch(/It is a floor.*Rulings in force/s);
});

it("follows a scenario's house rules and builds", () => {
  const text = sheet(["party.yaml"], {
    "party.yaml": `
builds: { seer: { psyRating: 2, port: { willpower: +2 } } }
strategies: { any: { port: push } }
rules: { port: { possession: accept, strengths: { push: { modifier: -1 } } }, wild: { perilOn: 9 } }`,
  });
  expect(text).toContain("Fettered, Unfettered | 28%");
  expect(text).toContain("Push | 21%");
  expect(text).toMatch(/seer \(rating 2\) \| 79% \/ 0% \/ 0% \| .* \| 72% \/ 1% \/ 9\.6%/);
  expect(text).toContain("Psy Rating 1 | 20%");
});

it("says how many builds it had no room for", () => {
  const builds = Object.fromEntries(range(1, 50).map((n) => [`seer ${n}`, { psyRating: 2, port: { willpower: 1 } }]));
  const text = sheet(["party.json"], {
    "party.json": JSON.stringify({ builds, strategies: { any: { port: "push" } } }),
  });
  expect(text).toContain(`No room for ${50 - text.match(/^seer \d+/gm).length} more rows of builds`);
});

it.each(["sheet", "explore"])("%s replaces its own file, but no other unasked", (command) => {
  const cwd = scratch({ "mine.html": "my notes" });
  const write = (...flags) => psyker([command, "--out", "mine.html", ...flags], { cwd }).status;
  expect(write()).toBe(2);
  expect(readFileSync(join(cwd, "mine.html"), "utf8")).toBe("my notes");
  expect([write("--force"), write()]).toEqual([0, 0]);
});

it("does not write a page under the name of a PDF", () => {
  const { status, stderr } = psyker(["sheet", "--out", "sheet.pdf"], { cwd: scratch() });
  expect([status, stderr]).toEqual([2, expect.stringContaining("print it to PDF")]);
});
