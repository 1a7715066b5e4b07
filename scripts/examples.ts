// Regenerates reports/examples/ from exact values, so that it changes only when the rules or the charts do.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const EXAMPLES = join("reports", "examples");

function isKept(path: string): boolean {
  return statSync(path).isDirectory() || basename(path) === "summary.csv" || path.endsWith(".svg");
}

const reports = mkdtempSync(join(tmpdir(), "psyker-examples-"));
try {
  const run = ["run", "scenarios", "--method", "exact", "--format", "csv,svg", "--out", reports];
  execFileSync(process.execPath, [join("dist", "psyker.js"), ...run], { stdio: ["ignore", "ignore", "inherit"] });
  rmSync(EXAMPLES, { recursive: true, force: true });
  cpSync(reports, EXAMPLES, { recursive: true, filter: isKept });
  console.log(`Wrote ${EXAMPLES}`);
} finally {
  rmSync(reports, { recursive: true, force: true });
}
