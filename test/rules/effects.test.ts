import { describe, expect, test } from "vitest";
import { psykerOf } from "../support/scripted.ts";

const port = (changes?) => psykerOf("port", changes);
const wild = (changes?) => psykerOf("wild", changes);

describe("points and damage", () => {
  test.each([
    [4, "", 4],
    [-4, "", 0],
    ["2d10", "2d10=13", 13],
    ["1d10+5", "d10=2", 7],
    ["1d10*3+1", "d10=2", 7],
    ["1d10-5", "d10=2", 0],
    ["1d5l", "2d5l=2", 2],
    ["1d10h", "2d10h=9", 9],
  ])("the amount %s with the dice '%s' is %i", (amount, script, points) => {
    const { suffer, state } = port();
    suffer([{ insanity: amount }], script);
    expect(state.insanity).toBe(points);
  });

  test("totals stop at their limits", () => {
    const { suffer, state } = port({ rules: { limits: { corruption: 20, insanity: 30 } } });
    suffer([{ corruption: 50 }, { insanity: 50 }]);
    expect(state).toMatchObject({ corruption: 20, insanity: 30 });
  });

  test("each injury is soaked on its own, and never heals", () => {
    const { suffer, state } = port();
    suffer([{ damage: 5 }, { damage: 1 }, { damage: 7 }]);
    expect(state.damage).toBe(6);
  });

  test.each([
    [2, "", 0],
    [3, "d10=4", 4],
    [5, "d10=4", 4],
    [6, "d10=4", 6],
    [24, "d10=1", 15],
    [90, "d10=1", 18],
  ])("a fall of %i metres with '%s' does %i after soak", (fall, script, damage) => {
    expect(port().suffer([{ fall }], script).self).toEqual({ damage });
  });
});

describe("who suffers", () => {
  test.each([
    ["self", { damage: 4 }, {}],
    ["allies", {}, { damage: 4 }],
    ["all", { damage: 4 }, { damage: 4 }],
  ])("%s, with one rolled amount and one soak", (who, self, ally) => {
    const { suffer, state } = port();
    expect(suffer([{ damage: "1d10", who }], "d10=7")).toMatchObject({ self, ally });
    expect(state.damage).toBe(self.damage ?? 0);
  });

  test("the ally has no limit, and is never lost", () => {
    expect(port().suffer([{ corruption: 500, who: "allies" }])).toMatchObject({
      ally: { corruption: 500 },
      loss: null,
    });
  });

  test("the ally shares the psyker's resistance test", () => {
    expect(wild().suffer([{ insanity: 1, who: "all", resist: 0 }], "d100=1").ally).toEqual({});
  });
});

describe("chance and resistance", () => {
  test.each([
    ["port", { chance: 0.25 }, "25%=yes", true],
    ["port", { chance: 0.25 }, "25%=no", false],
    ["port", { resist: -2 }, "2d10=11", false],
    ["port", { resist: -2 }, "2d10=10", true],
    ["wild", { resist: -20 }, "d100=12", false],
    ["wild", { resist: -20 }, "d100=13", true],
    ["wild", { chance: 0.5, resist: 0 }, "50%=no", false],
    ["wild", { chance: 0.5, resist: 0 }, "50%=yes d100=33", true],
  ])("in the %s, %o with '%s' happens: %s", (variant, guard, script, happens) => {
    const told = psykerOf(variant).suffer([{ hazard: "fire", ...guard }], script);
    expect(told).toMatchObject({ hazards: happens ? ["fire"] : [], rolls: 0, phenomena: 0 });
  });

  test("exhaustion does not hinder a resistance test", () => {
    expect(port({ state: { exhaustion: 5 } }).suffer([{ lost: "warp", resist: 0 }], "2d10=9").loss).toBeNull();
  });

  test("they decide whether a table is rolled at all", () => {
    expect(wild().suffer([{ table: "perils", chance: 0.5 }], "50%=no").entries).toEqual([]);
    expect(wild().suffer([{ table: "perils", resist: 0 }], "d100=32").entries).toEqual([]);
  });
});

describe("tables", () => {
  const entries = { low: { roll: "1-2", effects: [{ hazard: "low" }] }, high: { roll: 3, effects: [] } };
  const rules = { port: { tables: { omens: { always: [{ hazard: "always" }], entries } } } };

  test("one die of the table's size picks the entry, whose effects follow the table's own", () => {
    expect(port({ rules }).suffer([{ table: "omens" }], "d3=2").hazards).toEqual(["always", "low"]);
    expect(port({ rules }).suffer([{ table: "omens" }], "d3=3").hazards).toEqual(["always"]);
  });

  test("a table effect counts its entry, but is no phenomenon", () => {
    expect(port({ rules }).suffer([{ table: "omens" }], "d3=1")).toMatchObject({
      entries: ["omens.low"],
      phenomena: 0,
    });
  });
});

describe("conditions and hazards", () => {
  test("a condition acts from the next need on", () => {
    const { face } = port();
    expect(face({ strength: "push" }, "d10=4 d10=4 d10=1").rolls).toBe(1);
    expect(face({ strength: "push" }).rolls).toBe(0);
  });

  test("a hazard changes nothing", () => {
    const { suffer, state } = port();
    expect(suffer([{ hazard: "daemon" }])).toMatchObject({ hazards: ["daemon"], loss: null });
    expect(state).toEqual(port().state);
  });
});
