import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Oracle } from "../../src/engines/advice/optimum.ts";
import { problemOf } from "../../src/engines/advice/problem.ts";
import { solve } from "../../src/engines/exact/solve.ts";
import { loadScenario } from "../../src/node/scenarios.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { randomScenario } from "../support/random-scenarios.ts";
import { REFERENCE, readReference } from "../support/reference.ts";

const FILE = join(REFERENCE, "advise.yaml");
const { settings } = loadScenario(FILE);

function advise(...args: string[]) {
  const { status, stdout, stderr } = psyker(["advise", ...args, "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function pastedBack(base, { variant, build, strategy }) {
  const { cells } = buildScenario({ ...base, strategies: { pasted: strategy } });
  return solve(cells.find((cell) => cell.variant === variant && cell.build === build).setup).metrics;
}

test.each(["0", "10", "60"])(
  "at a death cost of %s, the optimum is right and the readable strategy is near it",
  (cost) => {
    const advice = advise(FILE, "--death-cost", cost);
    const answers = readReference("advise.optimum.csv").filter(({ deathCost }) => deathCost === cost);
    expect(advice).toHaveLength(answers.length);
    for (const { variant, build, optimum } of answers) {
      const given = advice.find((each) => each.variant === variant && each.build === build);
      expect(Math.abs(given.optimum - Number(optimum))).toBeLessThan(1e-6);
      expect(given.strategy[variant].length).toBeLessThanOrEqual(8);
      const { met, death, delivery } = pastedBack(settings, given);
      expect(given.score).toBeCloseTo(met.value - Number(cost) * death.value, 9);
      expect([given.death, given.delivery]).toEqual([death.value, delivery.value]);
      expect(given.optimum - given.score).toBeLessThan(0.01 * Math.max(1, given.optimum));
    }
  },
);

const SHORT = {
  campaign: { sessions: 3, scenes: 2 },
  builds: { adept: { psyRating: 3, port: { willpower: 1 } } },
  strategies: { careful: { port: "fettered" }, steady: { port: "unfettered" }, reckless: { port: "push" } },
};
const short = () => join(scratch({ "short.json": JSON.stringify(SHORT) }), "short.json");

test.each([0, 0.05, 0.12])("a cap of %f on death is kept, and the room under it is used", (cap) => {
  const [given] = advise(short(), "--max-death", String(cap));
  const { death, delivery } = pastedBack(SHORT, given);
  expect(death.value).toBeLessThanOrEqual(cap);
  expect(delivery.value).toBeGreaterThan(0.95 * given.bestPlay.delivery);
  for (const own of given.strategies.filter((each) => each.death <= cap))
    expect(given.delivery).toBeGreaterThanOrEqual(own.delivery);
});

test("a major need counts at its worth", () => {
  const [given] = advise(short(), "--death-cost", "40", "--major-worth", "5");
  const metrics = pastedBack(SHORT, given);
  const worth = 12 * metrics["delivery.minor"].value + 5 * 6 * metrics["delivery.major"].value;
  expect(given.score).toBeCloseTo(worth - 40 * metrics.death.value, 9);
  expect(metrics["delivery.major"].value).toBeGreaterThan(0.5);
});

test("the text names an unused strength and a beaten strategy, and its strategy pastes", () => {
  const folder = scratch();
  const safe = ["--set", "rules.port.strengths.unfettered.phenomenon=never"];
  const { stdout } = psyker(["advise", short(), "--death-cost", "1000", ...safe, "--out", folder]);
  expect(stdout).toContain("Best play never uses push.");
  expect(stdout).toContain('"careful" is beaten on both death and delivery by "steady".');
  expect(parse(/^ {2}advised:\n(?: {4}.*\n)+/m.exec(stdout)[0])).toEqual({
    advised: { port: [{ strength: "unfettered" }] },
  });
  expect(readdirSync(folder, { recursive: true }).join()).toMatch(/frontier\.csv.*frontier\.svg/);
});

test("no strategy of a random scenario beats its optimum", async () => {
  const property = fc.property(
    randomScenario({ sessions: [1, 2], scenes: 2, lines: [0, 2], limit: [6, 12], depth: 1 }),
    (data) => {
      for (const { setup } of buildScenario(data).cells) {
        // The optimum always spends hold and always invokes, so it is held to strategies that do.
        const strategy = setup.strategy.map((line) => ({
          ...line,
          action: { ...line.action, spendHold: true, invoke: true },
        }));
        const { met, death } = solve({ ...setup, strategy }).metrics;
        const optimum = new Oracle(problemOf(setup, 1), () => {}).optimumAt(5);
        expect(optimum.score).toBeGreaterThanOrEqual(met.value - 5 * death.value - 1e-7);
        expect(
          optimum.delivery *
            setup.campaign.sessions *
            setup.campaign.scenes *
            setup.campaign.needs.reduce((total, need) => total + need.chance, 0),
        ).toBeCloseTo(optimum.worth, 7);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 20, endOnFailure: true });
});

test.each([
  [[], /either --death-cost or --max-death/],
  [["--death-cost", "1", "--max-death", "5%"], /either --death-cost or --max-death/],
  [["--max-death", "5"], /--max-death/],
  [
    [
      "--death-cost",
      "9",
      "--set",
      "campaign.sessions=3000",
      "--set",
      "rules.limits.corruption=900",
      "--set",
      "rules.limits.insanity=900",
    ],
    /too large to advise on.*budget/,
  ],
])("%j is refused", (flags, message) => {
  const { status, stderr } = psyker(["advise", FILE, ...flags]);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test("advice holds when exhaustion outgrows the dice", () => {
  const data = {
    builds: { psyker: { psyRating: 3, port: { willpower: 1 } } },
    strategies: { plan: { port: "push" } },
    campaign: { sessions: 1, scenes: 1, needs: ["minor", "minor", "minor", "minor"] },
    rules: { port: { onMiss: [{ exhaustion: 5 }] } },
  };
  const [given] = advise(join(scratch({ "tired.json": JSON.stringify(data) }), "tired.json"), "--death-cost", "20");
  const { met, death } = pastedBack(data, given);
  expect(given.score).toBeCloseTo(met.value - 20 * death.value, 9);
  expect(given.optimum).toBeGreaterThanOrEqual(given.score - 1e-9);
});
