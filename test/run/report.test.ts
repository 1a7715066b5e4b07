import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { psyker, scratch } from "../support/psyker.ts";
import { DUEL, filesIn, rowsOf, run } from "./support.ts";

const CHARTS = ["corruption", "death", "phenomena", "survival", "tiers", "tradeoff"];
const duel = (files = {}) => scratch({ "duel.yaml": DUEL, ...files });
const results = (cwd, out = "reports") => rowsOf(cwd, out, "duel", "results.csv");
const sameCell = (a, b) => a.variant === b.variant && a.strategy === b.strategy;

describe("the files", () => {
  test("are all but the PNGs by default, and byte for byte the same with 1, 2 and 5 workers", () => {
    const [one, ...others] = [1, 2, 5].map((workers) => {
      // Enough trials that a cell is cut between workers.
      const cwd = duel();
      const { stdout } = run(cwd, `duel.yaml --trials 4M --workers ${workers}`);
      return { stdout, ...filesIn(cwd, "reports", "duel") };
    });
    const charts = CHARTS.flatMap((name) => [`charts/${name}.svg`, `charts/${name}.vl.json`]);
    const rest = ["distributions.csv", "index.html", "lines.csv", "results.csv", "run.json", "summary.csv"];
    expect(Object.keys(one)).toEqual(["stdout", ...charts, ...rest]);
    for (const other of others) expect(other).toEqual(one);
  });

  test("are those that --format names, in any case", () => {
    const cwd = duel();
    run(cwd, ["duel.yaml", "--format", "PNG, vl"]);
    const files = filesIn(cwd, "reports", "duel");
    const charts = CHARTS.flatMap((name) => [`charts/${name}.png`, `charts/${name}.vl.json`]);
    expect(Object.keys(files)).toEqual([...charts, "run.json"]);
    expect(files["charts/death.png"].slice(1, 4)).toBe("PNG");
  });

  test("go in a folder for each scenario of a folder, whatever its name", () => {
    const cwd = scratch({ "my games/дуэль 1.yaml": DUEL, "my games/other.yml": DUEL });
    run(cwd, ["my games", "--format", "csv", "--out", "the out/深"]);
    for (const name of ["дуэль 1", "other"])
      expect(rowsOf(cwd, "the out", "深", name, "summary.csv")[0].scenario).toBe(name);
  });
});

describe("the tables", () => {
  test("under --method both give each metric a sampled row and an exact one", () => {
    const cwd = duel();
    expect(run(cwd, "duel.yaml --format csv --method both").stdout).toContain("agree on every metric");
    const rows = results(cwd);
    expect(Object.keys(rows[0]).join()).toBe("scenario,variant,build,strategy,metric,value,low,high,method,trials");
    const [sampled, exact] = ["sampled", "exact"].map((method) => rows.filter((row) => row.method === method));
    expect(sampled.map(({ metric }) => metric)).toEqual(exact.map(({ metric }) => metric));
    expect(exact.filter(({ value, low, high, trials }) => low !== value || high !== value || trials !== "")).toEqual(
      [],
    );
    expect(
      sampled.filter(({ value, low, high, trials }) => !(+low <= +value && +value <= +high && trials === "2000")),
    ).toEqual([]);
    expect(rowsOf(cwd, "reports", "duel", "summary.csv").map(({ method }) => method)).toEqual(Array(4).fill("exact"));
  });

  test("agree with one another, and put risk per roll and per power beside each cell", () => {
    const cwd = duel();
    run(cwd, "duel.yaml --format csv --method exact");
    const bold = rowsOf(cwd, "reports", "duel", "summary.csv").find((row) =>
      sameCell(row, { variant: "wild", strategy: "bold" }),
    );
    const metric = (name) => +results(cwd).find((row) => sameCell(row, bold) && row.metric === name).value;
    expect(+bold.success).toBeCloseTo(0.8, 9);
    expect(+bold.fate).toBe(1);
    expect(+bold.deathPerRoll).toBeCloseTo(metric("death") / metric("rolls"), 9);
    expect(+bold.deathPerPower).toBeCloseTo(metric("death") / metric("met"), 9);
    expect(+bold.corruptionSuffered).toBeCloseTo(metric("corruption") - metric("corruption.bought"), 9);
    const gains = rowsOf(cwd, "reports", "duel", "distributions.csv").filter(
      (row) => sameCell(row, bold) && row.metric === "corruption",
    );
    expect(gains.reduce((mean, { gain, probability }) => mean + gain * probability, 0)).toBeCloseTo(
      +bold.corruption,
      8,
    );
  });

  test("keep a cell's rows when other cells are added before it", () => {
    const cwd = duel({
      "more/duel.yaml": DUEL.replace("strategies:\n", "strategies:\n  middling: { port: unfettered }\n"),
    });
    run(cwd, "duel.yaml --format csv");
    run(cwd, "more/duel.yaml --format csv --out wider");
    expect(results(cwd, "wider").filter(({ strategy }) => strategy !== "middling")).toEqual(results(cwd));
  });

  test("have a column for each swept path, and at each point the plain run's rows", () => {
    const cwd = duel();
    run(cwd, "duel.yaml --format csv --sweep builds.adept.port.willpower=-1,2 --sweep rules.wild.perilOn=9..10");
    const swept = results(cwd);
    expect(Object.keys(swept[0]).slice(3, 7)).toEqual([
      "strategy",
      "builds.adept.port.willpower",
      "rules.wild.perilOn",
      "metric",
    ]);
    for (const point of [
      ["-1", "9"],
      ["-1", "10"],
      ["2", "9"],
      ["2", "10"],
    ]) {
      run(
        cwd,
        `duel.yaml --format csv --set builds.adept.port.willpower=${point[0]} --set rules.wild.perilOn=${point[1]}`,
      );
      const here = swept.flatMap(
        ({ "builds.adept.port.willpower": willpower, "rules.wild.perilOn": perilOn, ...row }) =>
          willpower === point[0] && perilOn === point[1] ? [row] : [],
      );
      expect(here).toEqual(results(cwd));
    }
  });

  test("keep names as text", () => {
    const cwd = scratch({
      "duel.yaml": DUEL.replace("adept:", '"=1+1":')
        .replace("bold:", '"a,\\"b\\"\\e[2J":')
        .replace("careful:", "__proto__:"),
    });
    const { stdout } = run(cwd, "duel.yaml --format csv");
    expect(new Set(results(cwd).flatMap(({ build, strategy }) => [build, strategy]))).toEqual(
      new Set(["'=1+1", "__proto__", 'a,"b"\x1b[2J']),
    );
    expect(stdout).not.toContain("\x1b");
  });
});

test("--precision gives each cell the trials for its interval on death", () => {
  const cwd = duel();
  run(cwd, "duel.yaml --format csv --precision 0.5%");
  const deaths = results(cwd).filter(({ metric }) => metric === "death");
  for (const { value, low, high } of deaths) expect(Math.max(high - value, value - low)).toBeLessThanOrEqual(0.005);
  expect(new Set(deaths.map(({ trials }) => trials)).size).toBeGreaterThan(1);
});

test.each([
  ["--trials 1k --precision 1%", /--trials.*--precision/],
  ["--method exact --precision 1%", /--precision/],
  ["--precision 0", /--precision/],
  ["--precision 5", /--precision/],
  ["--method exakt", /exact/],
  ["--format csv,svh", /svg/],
  ["--trials 99", /100/],
])("%s exits 2", (flags, message) => {
  const { status, stderr } = psyker(["run", "duel.yaml", ...flags.split(" ")], { cwd: duel() });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});

describe("run.json", () => {
  const RULES = { "hard.rules.yaml": "port: { target: 12 }", "soft.rules.yaml": "port: { target: 8 }" };

  test.each([
    "--seed 7 --trials 1k --set rules.extends=hard.rules.yaml --sweep builds.*.fate=0,2",
    "--precision 2% --set rules.port.doublesOnMiss=false --sweep rules.extends=hard.rules.yaml,soft.rules.yaml",
    "--method exact --set rules.port.ratings.2.fettered=null",
  ])("repeats a run with %s, by its command and by itself", (flags) => {
    const cwd = duel(RULES);
    run(cwd, `duel.yaml --format csv ${flags}`);
    const first = filesIn(cwd, "reports", "duel");
    const { command } = JSON.parse(readFileSync(join(cwd, "reports", "duel", "run.json"), "utf8"));
    run(cwd, `${command.replaceAll('"', "").replace("psyker run ", "")} --format csv --out again`);
    expect(filesIn(cwd, "again", "duel")).toEqual(first);

    for (const file of ["duel.yaml", ...Object.keys(RULES)]) rmSync(join(cwd, file));
    run(cwd, "reports/duel/run.json --format csv --out alone");
    expect(filesIn(cwd, "alone", "duel")["results.csv"]).toBe(first["results.csv"]);
  });
});
