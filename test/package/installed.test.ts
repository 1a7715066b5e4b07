import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../support/psyker.ts";

const INSTALL_MS = 600_000;
const home = mkdtempSync(join(tmpdir(), "psyker-package-"));
afterAll(() => rmSync(home, { recursive: true, force: true }));

function shell(cwd, command) {
  try {
    return execSync(command, { cwd, encoding: "utf8", stdio: "pipe", timeout: INSTALL_MS });
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

function tarball() {
  return join(home, shell(ROOT, `npm pack --pack-destination "${home}"`).trim().split("\n").at(-1));
}

/** A repository of the working tree as it stands, committed or not. */
function gitUrl() {
  const repository = join(home, "repository");
  const files = shell(ROOT, "git ls-files -z --cached --others --exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  shell(repository, "git init && git add . && git -c user.name=test -c user.email=test@example.com commit -m test");
  return `git+${pathToFileURL(repository)}`;
}

const PROGRAM = `
import { buildScenario, type CellResult, loadScenario, reportCharts, reportCsv, run, solve, toSvg } from "psyker-odds";

const sampled = await run(loadScenario("push-vs-fettered", { set: ["trials=1000"] }), { workers: 2 });
const exact = await solve(
  buildScenario({
    campaign: { sessions: 1, scenes: 1, needs: ["minor"] },
    builds: { acolyte: { psyRating: 2, port: { willpower: 1 } } },
    strategies: { bold: { port: "push" } },
  }),
);
const [result]: CellResult[] = exact.results;
// @ts-expect-error: the types are real, not any.
result.cell.setup.build.psyRatting;
// @ts-expect-error: so are a chart's.
reportCharts(exact).death.nonsense;

const svg = await toSvg(reportCharts(exact).death);
console.log(JSON.stringify({ death: result.metrics.death.value, csv: reportCsv(sampled, "summary.csv"), svg }));
`;

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (source, locate) => {
  const cwd = join(home, `from ${source}`);
  const read = (...path) => readFileSync(join(cwd, ...path), "latin1");
  const psyker = (args) => shell(cwd, `npx --no psyker ${args}`);

  beforeAll(() => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
    shell(cwd, `npm install --no-audit --no-fund --prefer-offline "${locate()}"`);
  }, INSTALL_MS);

  test("it runs a shipped scenario in workers, to every format", () => {
    const summary = psyker("run push-vs-fettered --trials 10k --workers 2 --format csv,svg,vl,png,html");
    expect(summary).toContain("Rulings in force");
    const report = (name) => read("reports", "push-vs-fettered", name);
    expect(report("results.csv")).toMatch(/,death,.*,sampled,10000\n/);
    expect(report("charts/death.svg")).toContain("<svg");
    expect(report("charts/death.png").slice(1, 4)).toBe("PNG");
    expect(report("index.html")).toContain("psyker run push-vs-fettered --trials 10000");
  });

  test("it carries its fonts, and the licences of what it bundles", () => {
    const packaged = (path) => join("node_modules", "psyker-odds", path);
    expect(existsSync(join(cwd, packaged("assets/fonts/Arimo-Regular.ttf")))).toBe(true);
    expect(read(packaged("dist/THIRD-PARTY-NOTICES.txt"))).toMatch(/^commander \d.*\n\n.*MIT License/m);
  });

  test("it writes the sheet, the explorer and a starter that runs", () => {
    for (const page of ["sheet", "explore"]) {
      psyker(`${page} --out ${page}.html`);
      expect(read(`${page}.html`)).toMatch(/^<!doctype html>/i);
    }
    psyker("init mine.yaml");
    expect(psyker("run mine.yaml --method exact --format csv")).toContain("solved exactly");
  });

  test("a program that uses the library type-checks, runs, and exits by itself", () => {
    writeFileSync(join(cwd, "program.ts"), PROGRAM);
    const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
    shell(cwd, `node "${tsc}" --strict --module nodenext --target es2025 program.ts`);
    const { death, csv, svg } = JSON.parse(shell(cwd, "node program.js"));
    expect(death).toBeCloseTo(0.02, 12);
    expect(csv).toMatch(/^scenario,variant,build,strategy,success,/);
    expect(svg).toContain("<svg");
  });
});
