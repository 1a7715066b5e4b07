import { readFileSync } from "node:fs";
import { range } from "../../src/common/collections.ts";
import { sampleCells, solveCells } from "../../src/runner/cells.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { buildScenario, parseScenario } from "../../src/scenario/load.ts";

export const MARKUP = "</script><b>x</b>";

const work = { runner: inlineRunner() };
const SHORT = { sessions: 2, scenes: 1, needs: ["minor", "major"] };
const STRENGTHS = { safe: { port: "fettered" }, steady: { port: "unfettered" }, bold: { port: "push" } };
const psyker = (psyRating = 2) => ({
  psyRating,
  port: { willpower: 1 },
  wild: { grade: "alpha", stats: { willpower: 35 } },
});

async function reportOfScenario(scenario, method) {
  const solved = method === "sampled" ? [] : await solveCells(work, scenario.cells);
  const sampled = method === "exact" ? [] : await sampleCells(work, scenario.cells);
  const results = scenario.cells.flatMap((_, index) => [sampled[index], solved[index]].filter(Boolean));
  return { scenario, results, method, command: ["psyker", "run", scenario.name] };
}

/** A small scenario, played. By default one port psyker tries each strength on four needs. */
export function reportOf(settings = {}, method = "exact") {
  const defaults = { trials: 200, campaign: SHORT, builds: { adept: psyker() }, strategies: STRENGTHS };
  return reportOfScenario(buildScenario({ ...defaults, ...settings }), method);
}

function reference(name) {
  const text = readFileSync(new URL(`../reference/${name}.yaml`, import.meta.url), "utf8");
  return reportOfScenario(parseScenario(text, { file: name, overrides: { set: ["trials=200"] } }), "sampled");
}

const named = (names, make) => Object.fromEntries(names.map((name, index) => [name, make(index)]));
const numbered = (word, count) => range(1, count).map((number) => `${word} ${number}`);
const bothVariants = (index) => ({ port: ["fettered", "unfettered", "push"][index % 3], wild: { dice: index + 1 } });
const LONG = "Interrogator-Primaris Aurelia Voss of the Ordo Malleus, after the fall of ";

/** Reports of every shape that a chart must cope with. */
export const SHAPES = {
  "one cell": () => reportOf({ strategies: { bold: STRENGTHS.bold } }),
  "two cells": () => reportOf({ strategies: { only: bothVariants(2) } }, "sampled"),
  "twelve cells": () => reference("core"),
  "house rules": () => reference("house-rules"),
  "forty cells": () =>
    reportOf(
      {
        builds: named(numbered("rating", 4), (index) => psyker(index + 1)),
        strategies: named(numbered("plan", 5), bothVariants),
      },
      "sampled",
    ),
  "forty strategies": () => reportOf({ strategies: named(numbered("plan", 20), bothVariants) }, "sampled"),
  "awkward names": () =>
    reportOf({
      builds: named([`${LONG}Cadia`, `${LONG}Vraks`, "灵能者 Псайкер", MARKUP], () => psyker()),
      strategies: named(["__proto__", "constructor", `a.b[0] 'c' "d" \\ \u0007`], (index) => ({
        port: bothVariants(index).port,
      })),
    }),
  "house tiers": () =>
    reportOf({
      rules: {
        port: {
          partial: { at: 7, effects: [] },
          tiers: { constructor: { minor: {} }, [`${LONG}Terra`]: { minor: {}, major: {} } },
          ratings: { 2: { unfettered: "constructor", push: `${LONG}Terra` } },
        },
      },
    }),
  "no rolls": () => reportOf({ strategies: { idle: { port: "skip", wild: "skip" } } }, "sampled"),
  "some rolls": () => reportOf({ builds: { novice: psyker(1) } }),
  "many sessions": () =>
    reportOf(
      { campaign: { sessions: 2000, scenes: 1, needs: [{ need: "minor", chance: 0.02 }] }, trials: 100 },
      "sampled",
    ),
  "one path": () => reportOf({ sweep: { "builds.*.psyRating": "1..5" } }, "sampled"),
  "one path of words": () => reportOf({ sweep: { "rules.port.holdLapses": ["rest", "scene", "session", "never"] } }),
  "one path of effects": () =>
    reportOf({ sweep: { "rules.port.onMiss": [[], [{ insanity: 1, chance: 0.5 }], [{ corruption: "1d10" }]] } }),
  "a fine grid": () =>
    reportOf({ strategies: { bold: STRENGTHS.bold }, sweep: { seed: "1..70", "rules.port.target": "9..12" } }),
  "two paths": () => reportOf({ sweep: { "builds.*.psyRating": "1..4", "builds.*.port.willpower": "-1..3" } }),
  "three paths": () =>
    reportOf({
      sweep: { "rules.port.possession": ["refuse", "accept"], "rules.port.target": "9..11", "builds.*.fate": [0, 1] },
    }),
  "a sweep with no rolls": () =>
    reportOf({ strategies: { idle: { port: "skip" } }, sweep: { "builds.*.psyRating": "1..3" } }),
  "a grid with no rolls": () =>
    reportOf({
      strategies: { idle: { port: "skip" } },
      sweep: { "builds.*.psyRating": "1..3", "builds.*.fate": [0, 1] },
    }),
};
