import { describe, expect, test } from "vitest";
import { checkExpectations } from "../../src/analysis/check.ts";
import { baselineOf, check, exact, sampling, TINY, tiny } from "./support.ts";

async function outcomes(expectation, more = {}, work = exact) {
  const { expectations } = await checkExpectations(work, tiny({ ...more, expect: [expectation] }));
  return expectations[0].verdicts.map(({ outcome }) => outcome);
}

// One Push kills 2% of the time, and one Fettered roll never does.
const ONE_ROLL = { campaign: { sessions: 1, scenes: 1, needs: ["minor"] } };
const push = { metric: "death", strategy: "reckless" };
const fettered = { metric: "death", strategy: "careful" };

describe("exact expectations", () => {
  test.each([
    [{ ...push, below: "2.001%" }, ["holds"]],
    [{ ...push, below: "2%" }, ["fails"]],
    [{ ...push, above: "1.999%" }, ["holds"]],
    [{ ...push, above: "2%" }, ["fails"]],
    [{ ...push, between: ["2%", "3%"] }, ["holds"]],
    [{ ...push, between: ["1%", "2%"] }, ["holds"]],
    [{ ...push, between: ["2.1%", "3%"] }, ["fails"]],
    [{ metric: "death", below: "1%" }, ["holds", "fails"]],
    [{ ...fettered, below: { strategy: "reckless" }, by: "2%" }, ["holds"]],
    [{ ...fettered, below: { strategy: "reckless" }, by: "2.1%" }, ["fails"]],
    [{ ...push, above: { strategy: "careful" }, by: "2%" }, ["holds"]],
    [{ ...push, above: { strategy: "careful" }, by: "2.1%" }, ["fails"]],
    [{ ...push, below: { strategy: "careful" } }, ["fails"]],
    [{ metric: "death", below: { strategy: "reckless" } }, ["holds"]],
    [{ metric: "tier.miss", strategy: "careful", below: { strategy: "reckless" } }, ["fails"]],
    [{ metric: "tier.miss", strategy: "careful", below: { strategy: "reckless" }, by: 0 }, ["holds"]],
    [{ metric: "hazard.daemon", below: 0.001 }, ["holds", "fails"]],
  ])("%j gives %j", async (expectation, expected) => {
    expect(await outcomes(expectation, ONE_ROLL)).toEqual(expected);
  });

  test("hold at each sweep point, against the other cell at that point", async () => {
    const swept = { ...ONE_ROLL, sweep: { "builds.acolyte.fate": [0, 1] } };
    expect(await outcomes({ ...fettered, below: { strategy: "reckless" }, by: "1%" }, swept)).toEqual([
      "holds",
      "fails",
    ]);
  });

  test("pass over a cell that never rolls, but never pass on such cells alone", async () => {
    const strategies = { ...TINY.strategies, idle: { port: "skip" } };
    const rate = { metric: "phenomenon", below: "20%" };
    const scenario = tiny({ strategies, expect: [rate, { ...rate, strategy: "idle" }] });
    const { expectations } = await checkExpectations(exact, scenario);
    expect(expectations.map(({ objections }) => objections.length)).toEqual([0, 1]);
  });

  test("do not take a kind of need or a session that the campaign lacks for 0", async () => {
    expect(await outcomes({ ...push, metric: "delivery.major", below: "50%" })).toEqual(["unmeasured"]);
    const swept = { sweep: { "campaign.sessions": [1, 2] } };
    expect(await outcomes({ ...push, metric: "survival.2", above: "50%" }, swept)).toEqual(["unmeasured", "holds"]);
  });

  test("are reported with the cell and its value", async () => {
    const scenario = tiny({ ...ONE_ROLL, expect: [{ ...fettered, below: { strategy: "reckless" }, by: "5%" }] });
    const { text } = await check(scenario, await baselineOf(scenario));
    expect(text).toContain("fails: death of careful below that of reckless by 5%");
    expect(text).toContain("port / acolyte / careful: 0% against 2% for port / acolyte / reckless");
  });
});

describe("sampled expectations", () => {
  // Death is about 5.5% for the reckless strategy.
  test.each([
    [{ ...push, below: "20%" }, "holds"],
    [{ ...push, above: "20%" }, "fails"],
    [{ ...push, below: "7%" }, "undecided"],
    [{ ...push, above: "7%" }, "undecided"],
    [{ ...fettered, below: { strategy: "reckless" } }, "holds"],
    [{ ...fettered, below: { strategy: "reckless" }, by: "5%" }, "undecided"],
    [{ ...fettered, below: { strategy: "reckless" }, by: "20%" }, "fails"],
  ])("%j is %s", async (expectation, expected) => {
    expect(await outcomes(expectation, {}, sampling())).toEqual([expected]);
  });

  test("do not depend on the seed", async () => {
    const verdictAt = async (seed) => {
      const { expectations } = await checkExpectations(sampling(), tiny({ seed, expect: [{ ...push, below: "10%" }] }));
      const [{ outcome, values }] = expectations[0].verdicts;
      return { outcome, values };
    };
    expect(await verdictAt(2)).toEqual(await verdictAt(3));
  });

  test.each([
    { ...push, below: "8%" },
    { ...fettered, between: [0, "0.1%"] },
  ])("%j fails with a trial count that decides it, under the same baseline", async (expectation) => {
    const near = [expectation];
    const baseline = await baselineOf(tiny(), sampling());
    const { status, text, expectations } = await check(tiny({ expect: near }), baseline, sampling());
    expect(status).toBe("failed");
    expect(text).toMatch(/is undecided.*about [\d,]+ trials would decide it/s);

    const trials = expectations[0].objections[0].trialsToDecide;
    expect(trials).toBeLessThan(100_000);
    expect((await check(tiny({ expect: near, trials }), baseline, sampling())).status).toBe("passed");
  });
});
