import { describe, expect, test } from "vitest";
import { poolSize, whyForbidden } from "../../src/rules/wild-pool.ts";
import { psykerOf } from "../support/scripted.ts";

const wild = (changes?) => psykerOf("wild", changes);
const built = (block, rest = {}) => wild({ build: { wild: block, ...rest } });
const COMMANDER = {
  stats: { agility: 28 },
  skills: { command: 10 },
  powers: { dominate: "willpower + command", blink: "agility" },
};
const CALM = "d100=50 d10h=1";
/** The perils table's roll for an entry with no effects. */
const WARP_BURN = "d100=6";

describe("the target", () => {
  test.each([
    ["the first power's stat and skill", COMMANDER, {}, 52],
    ["twice a lone stat", COMMANDER, { power: "blink" }, 66],
    ["Willpower when there are no powers, whatever the need names", {}, { power: "blink" }, 42],
    ["the need's difficulty", {}, { difficulty: -20 }, 22],
    ["the focus bonus", { focus: true }, {}, 52],
  ])("takes %s, and 10 for a die", (_, block, need, target) => {
    expect(built(block).face({ dice: 1 }, CALM, need).target).toBe(target);
  });

  test("takes its bonuses from the rules", () => {
    const { face } = wild({ rules: { wild: { dieBonus: 5, focusBonus: 20 } }, build: { wild: { focus: true } } });
    expect(face({ dice: 2 }, "d100=1 2d10h=1").target).toBe(62);
  });
});

describe("success", () => {
  test.each([
    [53, "miss"],
    [52, "degrees-0"],
    [43, "degrees-0"],
    [42, "degrees-1"],
    [32, "degrees-2"],
    [22, "degrees-3"],
    [1, "degrees-3"],
  ])("%i against 52 is %s, for a need of either kind", (roll, tier) => {
    for (const need of ["minor", "major"]) {
      expect(wild().face({ dice: 2 }, `d100=${roll} 2d10h=1`, { need })).toMatchObject({ tier, met: tier !== "miss" });
    }
  });

  test("degrees come from the uncapped target", () => {
    expect(wild().face({ dice: 1 }, "d100=100 d10h=1", { difficulty: 80 }).tier).toBe("degrees-2");
  });

  test("there is no roll on skip, or when locked out", () => {
    expect(wild().face({ skip: true })).toMatchObject({ met: false, rolls: 0 });
    expect(wild({ state: { lockedOut: 1 } }).face({ dice: 1 })).toMatchObject({ met: false, rolls: 0 });
  });

  test("a miss's effects come before the peril's", () => {
    const { face } = wild({ rules: { wild: { onMiss: [{ hazard: "slip" }] } } });
    expect(face({ dice: 1 }, "d100=99 d10h=10 d100=62").hazards).toEqual(["slip", "daemon"]);
  });
});

describe("the pool", () => {
  test.each([
    ["epsilon", 3, "min", 0, 1],
    ["nascent", 3, "min", 0, 3],
    ["epsilon", 3, "rating", 0, 3],
    ["zeta", 3, "rating", 0, 2],
    ["alpha", 3, "max", 0, 7],
    ["alpha", 3, "max", 8, 6],
    ["epsilon", 3, "max", 0, 4],
    ["epsilon", 3, "max", 90, 1],
    ["nascent", 3, "max", 90, 3],
    ["nascent", 3, "max", -60, 13],
  ])("grade %s at rating %i reads %s, at difficulty %i, as %i dice", (grade, psyRating, word, difficulty, dice) => {
    expect(poolSize(built({ grade }, { psyRating }).stage, { difficulty }, word)).toBe(dice);
  });

  test.each(Object.entries({ zeta: 2, epsilon: 4, delta: 6, gamma: 8, beta: 10 }))("%s stops at %i", (grade, dice) => {
    const { stage } = built({ grade });
    expect(whyForbidden(stage, { dice })).toBeUndefined();
    expect(whyForbidden(stage, { dice: dice + 1 })).toContain(`at most ${dice}`);
  });

  test.each(["alpha", "nascent"])("%s has no cap", (grade) => {
    expect(whyForbidden(built({ grade }).stage, { dice: 100 })).toBeUndefined();
  });

  test("a nascent psyker rolls at least their rating, and cannot internalise", () => {
    const { stage } = built({ grade: "nascent" });
    expect(whyForbidden(stage, { dice: 2, internalise: 0 })).toBeUndefined();
    expect(whyForbidden(stage, { dice: 1 })).toContain("at least 2");
    expect(whyForbidden(stage, { dice: "min", internalise: 1 })).toContain("cannot internalise");
  });
});

describe("peril", () => {
  test.each([1, 100])("comes at the threshold, whether the d100 (%i) hits or misses", (roll) => {
    expect(wild().face({ dice: 3 }, `d100=${roll} 3d10h=8`).phenomena).toBe(0);
    const peril = wild().face({ dice: 3 }, `d100=${roll} 3d10h=9 ${WARP_BURN}`);
    expect(peril).toMatchObject({ phenomena: 1, entries: ["perils.warp-burn"], self: { corruption: 1 } });
  });

  test("dice below the rating do not raise the threshold", () => {
    expect(wild({ rules: { wild: { perilOn: 8 } } }).face({ dice: 1 }, CALM).threshold).toBe(8);
  });

  test("the threshold has no floor", () => {
    const roll = built({ grade: "alpha" }).face({ dice: 14 }, `d100=1 14d10h=1 ${WARP_BURN}`);
    expect(roll).toMatchObject({ threshold: -2, phenomena: 1 });
  });

  test.each([
    [{}, 32, 9],
    [{}, 33, 8],
    [{ invocation: 10 }, 42, 9],
    [{ invocation: 10 }, 43, 8],
  ])("invoking with skills %o and a d100 of %i leaves threshold %i", (skills, roll, threshold) => {
    const told = built({ skills }).face({ dice: 4, invoke: true }, `d100=50 d100=${roll} 4d10h=1`);
    expect(told).toMatchObject({ threshold, rolls: 1 });
  });

  test("an invocation cannot pass the ceiling", () => {
    expect(wild().face({ dice: 1, invoke: true }, `d100=50 d100=1 d10h=10 ${WARP_BURN}`).phenomena).toBe(1);
  });

  test("under warpStorm it always comes, and nothing is paid", () => {
    const roll = wild({ state: { warpStorm: 1 } }).face({ dice: 4, internalise: 2 }, `d100=1 ${WARP_BURN}`);
    expect(roll).toMatchObject({ met: true, phenomena: 1, bought: 0 });
  });
});

describe("internalising before the dice are seen", () => {
  test("pays only as far as the ceiling", () => {
    const { face, state } = wild();
    expect(face({ dice: 3, internalise: 5 }, "d100=50 3d10h=9")).toMatchObject({ bought: 1, phenomena: 0 });
    expect(state.corruption).toBe(1);
  });

  test("pays after the invocation, so a good one saves a point", () => {
    expect(wild().face({ dice: 4, internalise: 2, invoke: true }, "d100=50 d100=1 4d10h=1").bought).toBe(1);
  });

  test("pays even when the peril stays certain", () => {
    const roll = built({ grade: "alpha" }).face({ dice: 14, internalise: 2 }, `d100=1 14d10h=1 ${WARP_BURN}`);
    expect(roll).toMatchObject({ bought: 2, phenomena: 1 });
  });

  test("counts points paid past the limit, though the total stops there", () => {
    const { face, state } = wild({ build: { corruption: 99 } });
    const roll = face({ dice: 4, internalise: 2 }, "d100=1 4d10h=1");
    expect(roll).toMatchObject({ bought: 2, met: true, loss: "corruption" });
    expect(state.corruption).toBe(100);
  });
});

describe("the article's examples", () => {
  test("Willpower 32, Command 10 and two dice give target 62", () => {
    expect(built(COMMANDER).face({ dice: 2 }, "d100=62 2d10h=1")).toMatchObject({ target: 62, met: true });
  });

  test.each([
    [5, 0, 7, 92.2],
    [4, 0, 8, 76.0],
    [4, 2, 10, 34.4],
  ])(
    "at Psy Rating 2, %i dice with %i internalised bring a peril from %i: %d%%",
    (dice, internalise, from, percent) => {
      const throws = (highest, rest) =>
        built({ grade: "delta" }).face({ dice, internalise }, `d100=1 ${dice}d10h=${highest} ${rest}`);
      expect(throws(from - 1, "").phenomena).toBe(0);
      expect(throws(from, WARP_BURN).phenomena).toBe(1);
      expect(100 * (1 - ((from - 1) / 10) ** dice)).toBeCloseTo(percent, 1);
    },
  );
});
