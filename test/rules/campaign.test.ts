import { describe, expect, test } from "vitest";
import { endScene } from "../../src/rules/clock.ts";
import { expectedNeeds, stageAt, stagesOf } from "../../src/rules/setup.ts";
import { chooseLine } from "../../src/rules/strategy.ts";
import { psykerOf } from "../support/scripted.ts";

/** Which end clears a field of the state: the first scene's, the session's, or neither. */
function clearedAt(field, { rules = {}, rest = "session", effects = [] } = {}) {
  const { stage, state, suffer } = psykerOf("port", { rules, state: effects.length ? {} : { [field]: 2 } });
  suffer(effects);
  expect(state[field]).toBeGreaterThan(0);
  const clears = (scene) => {
    endScene({ rules: stage.rules, campaign: { scenes: 2, rest } }, state, scene);
    return state[field] === 0;
  };
  return ["scene", "session"].find((_, index) => clears(index + 1)) ?? "never";
}

const PERIODS = ["scene", "session", "never"];

describe("the clock", () => {
  test.each(PERIODS)("rest: %s clears exhaustion, and by default hold", (rest) => {
    for (const field of ["exhaustion", "minorHold", "majorHold"]) expect(clearedAt(field, { rest })).toBe(rest);
  });

  test.each(PERIODS)("the ruling holdLapses: %s drops hold then, whatever the rest", (holdLapses) => {
    for (const rest of PERIODS) {
      expect(clearedAt("minorHold", { rest, rules: { port: { holdLapses } } })).toBe(holdLapses);
      expect(clearedAt("majorHold", { rest, rules: { port: { holdLapses } } })).toBe(holdLapses);
    }
  });

  test("damage heals when the session ends", () => expect(clearedAt("damage", { rest: "scene" })).toBe("session"));

  test.each(PERIODS)("the ruling healing: %s resets damage then", (healing) => {
    expect(clearedAt("damage", { rules: { healing } })).toBe(healing);
  });

  test.each(["corruption", "insanity", "fate"])("%s is never reset", (field) => {
    expect(clearedAt(field, { rest: "scene", rules: { healing: "scene" } })).toBe("never");
  });

  test.each(["pushOnly", "warpStorm", "lockedOut"])(
    "%s lasts the scene, or the longer of two settings",
    (condition) => {
      const lasts = (...untils) => clearedAt(condition, { effects: untils.map((until) => ({ condition, until })) });
      expect([lasts(undefined), lasts("scene"), lasts("session")]).toEqual(["scene", "scene", "session"]);
      expect([lasts("scene", "session"), lasts("session", "scene")]).toEqual(["session", "session"]);
    },
  );

  test("a session's last scene ends a scene too", () => {
    const { stage, state } = psykerOf("port", { rules: { healing: "scene" }, state: { damage: 5 } });
    endScene({ rules: stage.rules, campaign: { scenes: 1, rest: "never" } }, state, 1);
    expect(state.damage).toBe(0);
  });
});

test("advances are merged over the build from their session on, in order", () => {
  const advances = {
    10: { psyRating: 4 },
    3: { psyRating: 3, wild: { stats: { agility: 40 } } },
    99: { psyRating: 9 },
  };
  const stages = stagesOf({ ...psykerOf("wild", { build: { advances } }).stage, campaign: { sessions: 12 } });
  expect([1, 2, 3, 9, 10, 12].map((session) => stageAt(stages, session).build.psyRating)).toEqual([2, 2, 3, 3, 4, 4]);
  expect(stageAt(stages, 12).build.wild.stats).toEqual({ willpower: 32, agility: 40 });
});

test("a full campaign's needs are weighed by their chance", () => {
  const needs = [
    { need: "minor", chance: 1 },
    { need: "major", chance: 0.25 },
  ];
  expect(expectedNeeds({ sessions: 4, scenes: 3, needs })).toBe(15);
  expect(expectedNeeds({ sessions: 4, scenes: 3, needs }, "major")).toBe(3);
});

test("a strategy takes the first line whose condition holds", () => {
  const strategy = [
    { when: { op: ">=", quantity: "corruption", value: 30 } },
    { when: { op: "need", kind: "major" } },
    {},
  ];
  const line = (corruption, need) => chooseLine(strategy, psykerOf("port", { build: { corruption } }).state, { need });
  expect([line(30, "major"), line(29, "major"), line(29, "minor")]).toEqual([0, 1, 2]);
});
