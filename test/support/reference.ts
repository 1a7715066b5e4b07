import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { loadScenario } from "../../src/node/scenarios.ts";
import { ROOT } from "./psyker.ts";

export const REFERENCE = join(ROOT, "test", "reference");

export function readReference(file: string): Record<string, string>[] {
  return parse(readFileSync(join(REFERENCE, file)), { columns: true });
}

/** Each reference scenario, with the answers that were worked out for it apart from this program. */
export const references = readdirSync(REFERENCE)
  .filter((file) => file.endsWith(".expected.csv"))
  .map((file) => {
    const name = file.split(".")[0];
    const rows = readReference(file);
    return {
      name,
      scenario: loadScenario(join(REFERENCE, `${name}.yaml`)),
      cellNames: [...new Set(rows.map(({ variant, build, strategy }) => `${variant} ${build} ${strategy}`))],
      expected: (cell: { variant: string; build: string; strategy: string }) => ({
        metrics: Object.fromEntries(
          rows
            .filter((row) => row.variant === cell.variant && row.build === cell.build && row.strategy === cell.strategy)
            .map(({ metric, value }) => [metric, { value: Number(value), low: Number(value), high: Number(value) }]),
        ),
      }),
    };
  });
