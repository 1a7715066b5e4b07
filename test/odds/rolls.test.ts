import { describe, expect, it } from "vitest";
import { answerAll } from "../../src/analysis/odds/odds.ts";
import { plainBuild, plainNeed, plainWild } from "../../src/analysis/odds/psyker.ts";
import { mergeOver } from "../../src/common/merge.ts";
import { solve } from "../../src/engines/exact/solve.ts";
import { verdict } from "../../src/report/odds/verdict.ts";
import { DEFAULT_RULES } from "../../src/rules/defaults.ts";
import { buildSchema } from "../../src/rules/psyker-schema.ts";

async function ask(variant, { build = {}, rules = {}, need = "minor", ...rest } = {}) {
  const psyker = { ...plainBuild(2), port: { willpower: 1 }, wild: plainWild("epsilon", 32), ...build };
  const stage = { firstSession: 1, variant, rules: mergeOver(DEFAULT_RULES, rules), build: psyker };
  const [answer] = await answerAll([{ stage, need: plainNeed(need), ...rest }], async (setups) =>
    setups.map((setup) => solve(setup)),
  );
  return answer;
}

const inARow = async (variant, choice, options) =>
  (await ask(variant, { ...options, choices: [choice] })).odds[0].inARow;

describe("rolls in a row", () => {
  it("are all made, whatever hold or lock-out comes", async () => {
    const rules = { port: { tables: { push: { always: [{ condition: "lockedOut", until: "session" }] } } } };
    const risk = await inARow("port", "push", { rolls: 5, rules, build: { wounds: 100 } });
    expect(risk.death).toBeCloseTo(1 - 0.98 ** 5, 11);
    expect(risk.phenomenon).toBeCloseTo(1 - 0.9 ** 5, 11);
  });

  it("carry Fate", async () => {
    const risk = await inARow("port", "push", { rolls: 5, build: { wounds: 100, fate: 1 } });
    expect(risk.death).toBeCloseTo(1 - 0.98 ** 5 - 5 * 0.02 * 0.98 ** 4, 11);
  });

  it("carry damage", async () => {
    const rules = { port: { strengths: { fettered: { onRoll: [{ damage: 10 }] } } } };
    expect((await inARow("port", "fettered", { rolls: 2, rules })).death).toBe(0);
    expect((await inARow("port", "fettered", { rolls: 3, rules })).death).toBe(1);
  });

  it("carry exhaustion into the chance of a phenomenon", async () => {
    // At +2, doubles hit from 4 and 4; after a plain success (72%) they hit from 5 and 5; 21% of rolls miss.
    const options = { rolls: 2, build: { port: { willpower: 2 } }, rules: { port: { doublesOnMiss: false } } };
    expect((await inARow("port", "fettered", options)).phenomenon).toBeCloseTo(0.07 + 0.72 * 0.06 + 0.21 * 0.07, 11);
  });

  it("count no phenomenon for a table that an effect rolls", async () => {
    const rules = { port: { onMiss: [{ table: "fettered" }] } };
    expect((await inARow("port", "fettered", { rolls: 3, rules })).phenomenon).toBeCloseTo(1 - 0.9 ** 3, 11);
  });

  it("stop when the points paid end the psyker", async () => {
    const options = { rolls: 10, build: { corruption: 96 }, care: { internalise: 2 } };
    const risk = await inARow("wild", 4, options);
    expect([risk.death, risk.phenomenon]).toEqual([1, expect.closeTo(1 - 0.9 ** 8, 11)]);
  });
});

it.each([
  ["alpha", 32, [1, 7]],
  ["alpha", 95, [1, 5]],
  ["nascent", 32, [2, 7]],
  ["beta", 95, [1, 10]],
])("weighs a useful range of pools for %s at Willpower %i", async (grade, willpower, ends) => {
  const { odds } = await ask("wild", { build: { wild: plainWild(grade, willpower) } });
  expect([odds[0].choice, odds.at(-1).choice]).toEqual(ends);
});

describe("the verdict", () => {
  it("finds the safest and the boldest by their odds, not their names", async () => {
    const rules = { port: { strengths: { fettered: { onRoll: [{ lost: "warp", chance: 0.5 }] } } } };
    expect(verdict(await ask("port", { rules }))).toMatch(
      /safest choice, Unfettered.*boldest, Fettered.*50% of the time\.$/,
    );
  });

  it("tells of Fate when that is what is at stake", async () => {
    expect(verdict(await ask("port", { build: { fate: 1 } }))).toMatch(/boldest, Push.*burns Fate 1 time in 50/);
  });

  it("says when nothing is on offer", async () => {
    expect(verdict(await ask("port", { need: "major" }))).toMatch(/No roll is on offer/);
  });
});

it("gives a psyker made from flags the defaults of one in a file", () => {
  const fromFile = buildSchema.parse({ psyRating: 2, wild: { grade: "zeta", stats: { willpower: 30 } } });
  expect({ ...plainBuild(2), wild: plainWild("zeta", 30) }).toEqual(fromFile);
});
