// npm run bench [-- WORD... --seed N]: times the cases whose names hold any of the words, or all of them.
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundle } from "../scripts/bundle.ts";
import { packagePath } from "../src/node/package-files.ts";
import { type Case, casesFor, type Reading } from "./cases.ts";
import { timeProgram } from "./process.ts";

function timeYardstick(folder: string): number {
  const program = join(folder, "yardstick");
  execFileSync("cc", ["-O3", "-march=native", "-pthread", packagePath("bench", "yardstick.c"), "-o", program]);
  const { seconds } = timeProgram(program, ["10000000", "2"], folder);
  printRow(["the yardstick", seconds.toFixed(3), "", "", "", "", "", ""]);
  return seconds;
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function rowOf({ name, baseline = "", must, aim }: Case, { seconds, megabytes, ratio = 0 }: Reading): string[] {
  const times = (value?: number): string => (value ? `${Number(value.toPrecision(3))}×` : "");
  const missed = ratio < (must ?? 0) ? "must" : ratio < (aim ?? 0) ? "aim" : "";
  return [
    name,
    seconds.toFixed(3),
    megabytes?.toFixed(0) ?? "",
    times(ratio),
    baseline,
    times(must),
    times(aim),
    missed,
  ];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" } },
});
await bundle();
using scratch = mkdtempDisposableSync(join(tmpdir(), "psyker-bench-"));
const folder = scratch.path;
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
const headings = ["Work", "Seconds", "Peak MB", "Speed", "Against", "Must", "Aim", "Missed"];
printRow(headings);
printRow(headings.map(() => "---"));
let yardstickSeconds: number | undefined;
const yardstick = (): number => {
  yardstickSeconds ??= timeYardstick(folder);
  return yardstickSeconds;
};
for (const benchCase of await casesFor({ folder, seed: Number(values.seed), yardstick })) {
  const wanted = positionals.length === 0 || positionals.some((word) => benchCase.name.includes(word));
  if (wanted) printRow(rowOf(benchCase, await benchCase.measure()));
}
