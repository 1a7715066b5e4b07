import { describe, expect, test } from "vitest";
import { psykerOf } from "../support/scripted.ts";

const port = (changes?) => psykerOf("port", changes);
const [FETTERED, UNFETTERED, PUSH] = ["fettered", "unfettered", "push"].map((strength) => ({ strength }));
const MAJOR = { need: "major" };
const HIT = "d10=9 d10=8";
const MISS = "d10=1 d10=2";
const NO_ROLL = { met: false, rolls: 0 };

describe("the roll", () => {
  test("two dice and Willpower meet the need at the target, and miss one below it", () => {
    expect(port().face(UNFETTERED, "d10=4 d10=5")).toMatchObject({ met: true, tier: "basic", rolls: 1 });
    expect(port().face(UNFETTERED, "d10=3 d10=5")).toMatchObject({ met: false, tier: "miss", rolls: 1 });
  });

  test("a strength's modifier is added and exhaustion subtracted", () => {
    const tired = () => port({ rules: { port: { strengths: { push: { modifier: 3 } } } }, state: { exhaustion: 2 } });
    expect(tired().face(PUSH, "d10=3 d10=5").met).toBe(true);
    expect(tired().face(PUSH, "d10=2 d10=5").met).toBe(false);
  });

  test("the dice and the target are data", () => {
    const rules = { port: { dice: "2d6", target: 7 } };
    expect(port({ rules }).face(PUSH, "d6=2 d6=4").met).toBe(true);
    expect(port({ rules }).face(PUSH, "d6=2 d6=3").met).toBe(false);
  });

  test("a house rule may add a strength, with its own table", () => {
    const surge = { modifier: 5, phenomenon: "doubles", onRoll: [], onMiss: [] };
    const table = { always: [], entries: { hum: { roll: "1-10", effects: [] } } };
    const rules = { port: { strengths: { surge }, ratings: { 2: { surge: "absolute" } }, tables: { surge: table } } };
    const roll = port({ rules }).face({ strength: "surge" }, "d10=2 d10=2");
    expect(roll).toMatchObject({ tier: "absolute", entries: ["surge.hum"] });
  });
});

describe("the tier on offer", () => {
  test.each([
    [1, "unfettered", "minor"],
    [1, "push", "basic"],
    ...[2, 3].flatMap((rating) => [
      [rating, "fettered", "minor"],
      [rating, "unfettered", "basic"],
      [rating, "push", "major"],
    ]),
    ...[4, 9].flatMap((rating) => [
      [rating, "fettered", "basic"],
      [rating, "unfettered", "major"],
      [rating, "push", "absolute"],
    ]),
  ])("Psy Rating %i at %s gives a %s success", (psyRating, strength, tier) => {
    expect(port({ build: { psyRating } }).face({ strength }, HIT).tier).toBe(tier);
  });

  test.each([
    ["minor", FETTERED, 3, "minor", [1, 0, 0]],
    ["basic", UNFETTERED, 3, "minor", [0, 0, 0]],
    ["major", PUSH, 3, "minor", [0, 1, 0]],
    ["major", PUSH, 3, "major", [0, 0, 0]],
    ["absolute", PUSH, 4, "minor", [0, 2, 0]],
    ["absolute", PUSH, 4, "major", [0, 0, 1]],
  ])("a %s success (%o, rating %i, %s need) brings exhaustion and holds %j", (tier, action, psyRating, need, gains) => {
    const { face, state } = port({ build: { psyRating } });
    expect(face(action, HIT, { need })).toMatchObject({ met: true, tier });
    expect([state.exhaustion, state.minorHold, state.majorHold]).toEqual(gains);
  });

  test("a miss brings neither exhaustion nor hold", () => {
    const { face, state } = port();
    face(FETTERED, MISS);
    face(PUSH, MISS);
    expect(state).toEqual(port().state);
  });

  test("a need's power and difficulty are ignored", () => {
    expect(port().face(PUSH, "d10=4 d10=5", { power: "blink", difficulty: -60 }).met).toBe(true);
  });
});

describe("there is no roll", () => {
  test("on skip", () => expect(port().face({ skip: true })).toMatchObject(NO_ROLL));
  test("when locked out", () => expect(port({ state: { lockedOut: 1 } }).face(PUSH)).toMatchObject(NO_ROLL));

  test("when the rating lacks the strength", () => {
    expect(port({ build: { psyRating: 1 } }).face(FETTERED)).toMatchObject(NO_ROLL);
  });

  test("when the tier buys no power of that kind", () => {
    expect(port({ build: { psyRating: 3 } }).face(UNFETTERED, "", MAJOR)).toMatchObject(NO_ROLL);
  });

  test("for a major need below disciplineAt", () => {
    expect(port().face(PUSH, "", MAJOR)).toMatchObject(NO_ROLL);
    expect(port({ rules: { port: { disciplineAt: 2 } } }).face(PUSH, HIT, MAJOR).met).toBe(true);
  });
});

describe("hold", () => {
  test.each([
    ["a strength", PUSH, {}],
    ["skip", { skip: true }, {}],
    ["lockedOut", PUSH, { lockedOut: 1 }],
  ])("is spent with no roll, under %s", (_, action, condition) => {
    const { face, state } = port({ state: { minorHold: 2, ...condition } });
    expect(face(action)).toMatchObject({ met: true, rolls: 0 });
    expect(state.minorHold).toBe(1);
  });

  test("is kept by spendHold: false", () => {
    const { face, state } = port({ state: { minorHold: 1 } });
    expect(face({ skip: true, spendHold: false })).toMatchObject(NO_ROLL);
    expect(face({ ...PUSH, spendHold: false }, HIT).rolls).toBe(1);
    expect(state.minorHold).toBe(2);
  });

  test("buys only a power of its own kind", () => {
    expect(port({ state: { majorHold: 1 } }).face({ skip: true })).toMatchObject(NO_ROLL);
    expect(port({ state: { minorHold: 1 } }).face({ skip: true }, "", MAJOR)).toMatchObject(NO_ROLL);
    expect(port({ state: { majorHold: 1 } }).face({ skip: true }, "", MAJOR).met).toBe(true);
  });
});

test("pushOnly turns a strength into Push, and leaves skip alone", () => {
  const forced = () => port({ state: { pushOnly: 1 } });
  expect(forced().face(FETTERED, "d10=5 d10=5")).toMatchObject({ tier: "major", entries: ["push.warp-touch"] });
  expect(forced().face({ skip: true })).toMatchObject(NO_ROLL);
});

describe("house rules on a roll", () => {
  const hazard = (name) => [{ hazard: name }];
  const rules = {
    port: {
      onMiss: hazard("port miss"),
      partial: { at: 7, effects: hazard("partial") },
      strengths: { push: { onRoll: hazard("roll"), onMiss: hazard("push miss") } },
      tiers: { major: { minor: { exhaustion: 2, effects: hazard("tier") } } },
    },
  };

  test.each([
    ["d10=4 d10=5", "major", true, ["roll", "tier"], 2, 1],
    ["d10=3 d10=5", "partial", true, ["roll", "tier", "partial"], 2, 0],
    ["d10=1 d10=5", "partial", true, ["roll", "tier", "partial"], 2, 0],
    ["d10=1 d10=4", "miss", false, ["roll", "port miss", "push miss"], 0, 0],
    ["d10=6 d10=6", "major", true, ["roll", "tier", "daemon"], 2, 1],
  ])("%s is a %s, with its effects in order", (script, tier, met, hazards, exhaustion, minorHold) => {
    const { face, state } = port({ rules });
    expect(face(PUSH, script)).toMatchObject({ tier, met, hazards });
    expect(state).toMatchObject({ exhaustion, minorHold });
  });
});

describe("a phenomenon", () => {
  const when = (phenomenon) => port({ rules: { port: { strengths: { fettered: { phenomenon } } } } });

  test("comes on doubles, from the strength's own table", () => {
    expect(port().face(FETTERED, "d10=7 d10=7")).toMatchObject({ phenomena: 1, entries: ["fettered.withering"] });
    expect(port().face(FETTERED, "d10=7 d10=8")).toMatchObject({ phenomena: 0, entries: [] });
  });

  test("under always, is picked by the first die", () => {
    expect(when("always").face(FETTERED, "d10=3 d10=9").entries).toEqual(["fettered.frost"]);
  });

  test("under never, does not come", () => expect(when("never").face(FETTERED, "d10=7 d10=7").phenomena).toBe(0));

  test("that ends the psyker still meets the need", () => {
    expect(port().face(PUSH, "d10=10 d10=10")).toMatchObject({ met: true, loss: "warp" });
  });
});
