import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError, parseScenario, reportCsv, run as runLibrary, solve } from "../../src/index.ts";
import { scratch } from "../support/psyker.ts";
import { DUEL, run } from "./support.ts";

const duel = () => parseScenario(DUEL, { file: "duel.yaml" });

test("the library writes the command's bytes, and tells its progress", async () => {
  const cwd = scratch({ "duel.yaml": DUEL });
  run(cwd, "duel.yaml --format csv");
  const shares = [];
  const report = await runLibrary(duel(), { workers: 1, onProgress: ({ share }) => shares.push(share) });
  expect(reportCsv(report, "results.csv")).toBe(readFileSync(join(cwd, "reports", "duel", "results.csv"), "utf8"));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test("aborting rejects with the signal's reason, before the work or during it", async () => {
  await expect(solve(duel(), { signal: AbortSignal.abort("never mind") })).rejects.toBe("never mind");
  const stop = new AbortController();
  const endless = duel().with({ set: ["trials=1e10"] });
  const running = runLibrary(endless, { signal: stop.signal, onProgress: () => stop.abort("enough") });
  await expect(running).rejects.toBe("enough");
});

test.each([{ workers: 0 }, { method: "guess" }, { precision: Number.NaN }])("%o is an InputError", async (options) => {
  await expect(runLibrary(duel(), options)).rejects.toBeInstanceOf(InputError);
});
