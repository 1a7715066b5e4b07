import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rankRulings } from "../../src/analysis/rulings.ts";
import { solve } from "../../src/engines/exact/solve.ts";
import { rulingsJson, rulingsNotes, rulingsText } from "../../src/report/changes/rulings.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { altered, exact, sampling, TINY, tiny } from "./support.ts";

const BOTH = {
  builds: { acolyte: { ...TINY.builds.acolyte, wild: { grade: "epsilon", stats: { willpower: 40 } } } },
  strategies: { reckless: { port: "push", wild: { dice: 4, internalise: 1 } } },
};

const valuesTried = (rows, key) =>
  rows.filter((row) => row.ruling === key && row.variant === "port").map((row) => row.value);

test("each alternative's effect on each cell is that of the same --set, largest first", async () => {
  const rows = rulingsJson(await rankRulings(exact, tiny(BOTH)));
  expect(rows).toHaveLength(16 * 2);
  for (const row of rows) {
    const [before, after] = [[], [`rules.${row.ruling}=${JSON.stringify(row.value)}`]].map(
      (set) => solve(tiny(BOTH, set).cells.find(({ variant }) => variant === row.variant).setup).metrics,
    );
    for (const metric of ["death", "delivery", "corruption"]) {
      expect(row[metric]).toBeCloseTo(after[metric].value - before[metric].value, 10);
    }
  }
  const sizes = rows.map((row) => [row.death, row.delivery, row.corruption].map(Math.abs));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]));
});

test("the default is tried in place of an alternative that is in use", async () => {
  const rules = {
    port: { holdLapses: "scene", onMiss: [{ insanity: 1 }] },
    fateSaves: ["injury"],
    wild: { maxChance: 90 },
  };
  const rows = rulingsJson(await rankRulings(exact, tiny({ ...BOTH, rules })));
  expect(valuesTried(rows, "port.holdLapses").sort()).toEqual(["never", "rest", "session"]);
  expect(valuesTried(rows, "port.onMiss")).toEqual([[]]);
  expect(valuesTried(rows, "fateSaves")).toEqual([["warp", "possession", "injury"]]);
  expect(valuesTried(rows, "wild.maxChance")).toEqual([95]);
});

test("a ruling that house rules delete or make invalid is skipped with a note", async () => {
  const port = { tables: { push: { entries: { "reversed-gravity": null, calm: { roll: 8 } } } } };
  const ranking = await rankRulings(exact, tiny({ ...BOTH, rules: { port, wild: { tables: { phenomena: null } } } }));
  expect(rulingsNotes(ranking)).toEqual([
    expect.stringMatching(/^Skipped .*reversed-gravity.*deleted/),
    expect.stringMatching(/^Skipped wild\.perilTable=phenomena: .*phenomena/),
  ]);
  expect(ranking.effects).toHaveLength(14 * 2);
});

test("a cell that a ruling does not touch is not solved again", async () => {
  const solved = [];
  await rankRulings(
    altered((_name, setup, run) => solved.push(setup) && run()),
    tiny(BOTH),
  );
  expect(solved.filter(({ variant, rules }) => variant === "port" && rules.wild.immunity)).toEqual([]);
  expect(solved.length).toBeLessThanOrEqual(2 + 8 + 5 + 3 * 2);
});

test("sampled effects say so, and noise is called that", async () => {
  const ranking = await rankRulings(sampling(), tiny());
  expect(rulingsText(ranking, false)).toMatch(/within noise.*were sampled/s);
  expect(rulingsJson(ranking)[0]).toMatchObject({ method: "sampled", intervals: { death: expect.any(Array) } });
});

test("the command names the ruling to settle first, and writes a CSV and a chart", () => {
  const cwd = scratch({ "a.json": JSON.stringify(TINY) });
  const { status, stdout } = psyker(["rulings", "a.json", "--out", "out"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain("Settle first: Does the player take the daemon's bargain?");
  const [headings, first] = readFileSync(join(cwd, "out", "rulings.csv"), "utf8").split("\n");
  expect(headings).toMatch(/^ruling,value,variant,build,strategy,death,/);
  expect(first).toMatch(/^port\.possession,accept,port,acolyte,reckless,-0\.0/);
  expect(readFileSync(join(cwd, "out", "rulings.svg"), "utf8")).toContain("port.possession");
});
