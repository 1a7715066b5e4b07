import { parseBaseline, printBaseline } from "../../src/analysis/baseline/format.ts";
import { checkScenario } from "../../src/analysis/check.ts";
import { BudgetError } from "../../src/common/errors.ts";
import { checkSuite } from "../../src/report/check/suites.ts";
import { suiteText } from "../../src/report/check/terminal.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { buildScenario } from "../../src/scenario/load.ts";

export const TINY = {
  trials: 2000,
  campaign: { sessions: 2, scenes: 1, needs: ["minor", "minor"] },
  builds: { acolyte: { psyRating: 2, port: { willpower: 1 } } },
  strategies: { careful: { port: "fettered" }, reckless: { port: "push" } },
};

export function tiny(more = {}, set: string[] = []) {
  return buildScenario({ ...TINY, ...more }, { name: "tiny", overrides: { set } });
}

export const exact = { runner: inlineRunner() };

/** Work whose jobs pass through `intercept(name, input, run)`, to stand for another release of the engines. */
export function altered(intercept) {
  const run = (name, input) => intercept(name, input, (changed = input) => exact.runner.run(name, changed));
  return { runner: { size: 1, run, close() {} } };
}

/** Work that finds every campaign of more than one session too large to solve, and may alter what is sampled. */
export function sampling(alter = (request) => request) {
  return altered(async (name, input, run) => {
    if (name === "sample") return run(alter(input));
    if (input.campaign.sessions > 1) throw new BudgetError("is over the test's budget");
    return run();
  });
}

/** A baseline as it would be read back from its file. */
export async function baselineOf(scenario, work = exact) {
  const { baseline } = await checkScenario(work, scenario);
  return parseBaseline(printBaseline(baseline), "tiny.baseline.json");
}

/** What `psyker check` would decide and print. */
export async function check(scenario, baseline, work = exact) {
  const result = await checkScenario(work, scenario, baseline);
  const suite = checkSuite({ ...result, baselineFile: "tiny.baseline.json" }, "hold");
  return { ...result, status: suite.status, text: suiteText(suite) };
}
