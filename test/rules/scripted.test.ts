import { expect, test } from "vitest";
import { psykerOf } from "../support/scripted.ts";

test.each([
  ["a missing roll", "d10=4", /no more rolls/],
  ["an unused roll", "d10=4 d10=5 d10=6", /never asked for/],
  ["the wrong dice", "d10=4 d6=5", /d6/],
])("a script fails on %s", (_, script, message) => {
  expect(() => psykerOf("port").face({ strength: "push" }, script)).toThrow(message);
});
