// Regenerates reports/examples/ from exact values, so that it changes only when the rules or the charts do.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempDisposableSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const EXAMPLES = join("reports", "examples");

function isKept(path: string): boolean {
  return statSync(path).isDirectory() || basename(path) === "summary.csv" || path.endsWith(".svg");
}

using reports = mkdtempDisposableSync(join(tmpdir(), "psyker-examples-"));
const run = ["run", "scenarios", "--method", "exact", "--format", "csv,svg", "--out", reports.path];
execFileSync(process.execPath, [join("dist", "psyker.js"), ...run], { stdio: ["ignore", "ignore", "inherit"] });
rmSync(EXAMPLES, { recursive: true, force: true });
cpSync(reports.path, EXAMPLES, { recursive: true, filter: isKept });
console.log(`Wrote ${EXAMPLES}`);
