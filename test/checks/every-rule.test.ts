import { expect, test } from "vitest";
import { InputError, orRefusal } from "../../src/common/errors.ts";
import { DEFAULT_RULES } from "../../src/rules/defaults.ts";
import { baselineOf, check, tiny } from "./support.ts";

/** The path of every number and flag, those inside dice and ranges too, with each way to change it by one. */
function* edits(value, path = []) {
  if (typeof value === "boolean") yield { path, values: [!value] };
  else if (typeof value === "number") yield { path, values: [value + 1, value - 1] };
  else if (typeof value === "object") {
    for (const [key, inner] of Object.entries(value)) if (key !== "text") yield* edits(inner, [...path, key]);
  } else {
    for (const { 0: digits, index } of value.matchAll(/\d+/g)) {
      const splice = (step) => value.slice(0, index) + (Number(digits) + step) + value.slice(index + digits.length);
      yield { path, values: [splice(1), splice(-1)] };
    }
  }
}

function rulesWith(path, value) {
  const rules = JSON.parse(JSON.stringify(DEFAULT_RULES));
  path.slice(0, -1).reduce((inner, key) => inner[key], rules)[path.at(-1)] = value;
  return { ...rules, extends: "none" };
}

const ONE_ROLL = { campaign: { sessions: 1, scenes: 1, needs: ["minor"] }, strategies: { only: { port: "fettered" } } };

/** The scenario under the first of the values that is valid, or else the refusal of the first. */
function edited(path, values) {
  const tried = values.map((value) => orRefusal(() => tiny({ ...ONE_ROLL, rules: rulesWith(path, value) })));
  return tried.find((result) => !(result instanceof InputError)) ?? tried[0];
}

test("a change to any number or flag of the default rules fails the check, by name", async () => {
  const baseline = await baselineOf(tiny(ONE_ROLL));
  expect((await check(edited(["port", "target"], [10]), baseline)).status).toBe("passed");

  let caught = 0;
  for (const { path, values } of edits(DEFAULT_RULES)) {
    const name = `rules.${path.join(".")}`;
    const scenario = edited(path, values);
    if (scenario instanceof InputError) {
      // These cannot change alone, and exit 2: a roll leaves a gap, and the count is fixed in 2d10 and 1d5l.
      expect(`${name} ${values[0]}`).toMatch(/\.roll |^rules\.port\.dice 3d| 2d\d+[lh]$/);
      const naming = path.at(-1) === "roll" ? `${path.at(-2)}|no entry covers \\d` : `${values[0]}|dice`;
      expect(scenario.message, name).toMatch(new RegExp(naming));
      continue;
    }
    const { status, text } = await check(scenario, baseline);
    expect(status, name).toBe("failed");
    expect(text.split("\n")[0]).toContain(`: ${name}: `);
    caught++;
  }
  expect(caught).toBeGreaterThan(100);
});

test("a boundary moved between two entries names both", async () => {
  const entries = { gibbering: { roll: "1-6" }, "warp-burn": { roll: "7-9" } };
  const moved = tiny({ ...ONE_ROLL, rules: { wild: { tables: { perils: { entries } } } } });
  const { text } = await check(moved, await baselineOf(tiny(ONE_ROLL)));
  expect(text).toContain("rules.wild.tables.perils.entries.gibbering.roll: 1-5 -> 1-6");
  expect(text).toContain("rules.wild.tables.perils.entries.warp-burn.roll: 6-9 -> 7-9");
});
