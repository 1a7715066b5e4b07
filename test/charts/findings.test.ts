import { expect, test } from "vitest";
import { findingsOf } from "../../src/report/html/findings.ts";
import { reportOf, SHAPES } from "./reports.ts";

const ONE_ROLL = { campaign: { sessions: 1, scenes: 1, needs: ["minor"] } };

async function findings(report) {
  return Object.fromEntries(findingsOf((await report).results).map(({ topic, text }) => [topic, text]));
}

test("the findings of one roll are its known odds", async () => {
  expect(await findings(reportOf(ONE_ROLL))).toEqual({
    Safest:
      "port / adept / safe never loses the psyker. It meets 72% of needs, with 1 roll and 0 Fate points. " +
      "1 other cell is as safe.",
    Deadliest:
      "port / adept / bold loses the psyker in 2% of campaigns, about 1 in 50. " +
      "It meets 72% of needs, with 1 roll and 0 Fate points.",
    "Push or Fettered":
      "For port / adept, Push meets 72% of needs against 72% for Fettered. " +
      "The price is death in 2% of campaigns against 0%, and 0.055 Corruption Points against 0.",
    "Main cause of death": "In the port, being lost to the warp accounts for 50% of deaths, and possession for 50%.",
    "Most corruption":
      "port / adept / bold gains 0.055 Corruption Points on average. Nine campaigns in ten gain at most 0.",
  });
});

test("Push is known by what a strategy does, not by its name", async () => {
  const strategies = { push: { port: "fettered" }, fettered: { port: "unfettered" }, timid: { port: "push" } };
  expect((await findings(reportOf({ ...ONE_ROLL, strategies })))["Push or Fettered"]).toContain("death in 2% of");
});

test("without both strengths, the strategy that delivers most is set against the safest", async () => {
  const strategies = { one: { wild: { dice: 1 } }, two: { wild: { dice: 2 } } };
  const found = await findings(reportOf({ ...ONE_ROLL, strategies }));
  expect(found["Most power or least risk"]).toContain("“two” meets 55% of needs against 45% for “one”");
});

test("a death that sampling never saw is not called impossible", async () => {
  expect((await findings(reportOf(ONE_ROLL, "sampled"))).Safest).toContain(
    "lost no psyker in 200 campaigns (95% interval 0–",
  );
});

test("a cell that never rolls is not the safest", async () => {
  const found = await findings(SHAPES["some rolls"]());
  expect(found.Safest).toContain("port / novice / steady");
  expect(found["Push or Fettered"]).toContain("while Fettered never rolls");
  expect(Object.keys(await findings(SHAPES["no rolls"]()))).toEqual(["No rolls"]);
});
