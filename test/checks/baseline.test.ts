import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseBaseline, printBaseline } from "../../src/analysis/baseline/format.ts";
import { parseScenario } from "../../src/scenario/load.ts";
import { altered, baselineOf, check, exact, sampling, TINY, tiny } from "./support.ts";

const RECKLESS = "port / acolyte / reckless";

function wild(block) {
  const stats = { willpower: 30, agility: 30, strength: 30 };
  const builds = { seer: { psyRating: 2, wild: { grade: "epsilon", stats, ...block } } };
  return { builds, strategies: { one: { wild: { dice: 1 } } } };
}

/** An exact engine that is wrong about one metric. */
function wrongBy(error, metric) {
  return altered(async (_name, _input, run) => {
    const result = await run();
    if (result.metrics[metric]) {
      const value = result.metrics[metric].value + error;
      result.metrics[metric] = { value, low: value, high: value };
    }
    return result;
  });
}

describe("an exact baseline", () => {
  test("is the same whatever the wording, seed, trials, expectations or order of keys", async () => {
    const reworded = tiny({
      title: "Another title",
      seed: 99,
      trials: 500,
      strategies: { reckless: { port: "Push" }, careful: { port: "fettered" } },
      rules: { port: { tables: { push: { entries: { rift: { text: "Gone." } } } } } },
      expect: [{ metric: "death", below: 1 }],
    });
    expect(printBaseline(await baselineOf(reworded))).toBe(printBaseline(await baselineOf(tiny())));
  });

  test("gives the cause, then what moved, then how to accept it", async () => {
    const { status, text } = await check(tiny({}, ["rules.port.target=11"]), await baselineOf(tiny()));
    expect(status).toBe("failed");
    expect(text).toMatch(/^FAIL .*: rules\.port\.target: 10 -> 11\n.*tier\.major +72% +64% +-8 pts.*accept it/s);
  });

  test("catches a new first power even where the odds are the same, but not the order of the others", async () => {
    const [a, b, c] = [{ dominate: "willpower" }, { blink: "agility" }, { crush: "strength" }];
    const baseline = await baselineOf(tiny(wild({ powers: { ...a, ...b, ...c } })));
    expect((await check(tiny(wild({ powers: { ...a, ...c, ...b } })), baseline)).status).toBe("passed");
    const { text } = await check(tiny(wild({ powers: { ...b, ...a, ...c } })), baseline);
    expect(text).toContain("builds.seer.firstPower: dominate -> blink");
  });

  test("catches the order of a list", async () => {
    const withNeeds = (needs) => tiny({ campaign: { ...TINY.campaign, needs } });
    const { text } = await check(withNeeds(["major", "minor"]), await baselineOf(withNeeds(["minor", "major"])));
    expect(text).toContain("campaign.needs.0.need: minor -> major");
  });

  test("catches a wrong result behind unchanged inputs, down to an entry of one roll in a thousand", async () => {
    const feast = "phenomenon.perils.warp-feast";
    const baseline = await baselineOf(tiny(wild({})));
    expect(baseline.rolls["wild / seer / dice 1"].metrics[feast]).toBe(0.001);
    const { status, text } = await check(tiny(wild({})), baseline, wrongBy(1e-8, feast));
    expect(status).toBe("failed");
    expect(text).toMatch(/the inputs are the same.*warp-feast +0\.1% +0\.100001%/s);
  });

  test("allows for rounding, and an update leaves such values alone", async () => {
    const baseline = await baselineOf(tiny());
    const rounded = await check(tiny(), baseline, wrongBy(2e-10, "death"));
    expect(rounded.status).toBe("passed");
    expect(printBaseline(rounded.baseline)).toBe(printBaseline(baseline));

    const updated = (await check(tiny({}, ["rules.port.target=11"]), baseline, wrongBy(2e-10, "death"))).baseline;
    expect(updated.campaigns[RECKLESS].metrics.met).not.toBe(baseline.campaigns[RECKLESS].metrics.met);
    const roll = "port / acolyte / push, minor need";
    expect(updated.rolls[roll].metrics.death).toBe(0.02);
  });

  test("fails on a cell that has appeared or vanished", async () => {
    const baseline = await baselineOf(tiny());
    const renamed = await check(
      tiny({ strategies: { careful: { port: "fettered" }, bold: { port: "push" } } }),
      baseline,
    );
    expect(renamed.text).toMatch(/Appeared:\s+port \/ acolyte \/ bold\s+Vanished:\s+port \/ acolyte \/ reckless/);
    delete baseline.campaigns[RECKLESS];
    expect((await check(tiny(), baseline)).status).toBe("failed");
  });

  test("keeps apart names that look alike, and those that JavaScript reserves", async () => {
    const build = TINY.builds.acolyte;
    const named = (wounds) =>
      tiny({
        builds: { "a / b": build, a: build, ["__proto__"]: { ...build, wounds }, text: build },
        strategies: { c: { port: "fettered" }, "b / c": { port: "fettered" } },
      });
    const baseline = await baselineOf(named(11));
    expect(Object.keys(baseline.campaigns)).toHaveLength(8);
    expect((await check(named(11), baseline)).status).toBe("passed");
    expect((await check(named(12), baseline)).text).toContain("builds.__proto__.wounds: 11 -> 12");
  });

  test("names an edit inside a swept rules file", async () => {
    const text = JSON.stringify({ ...TINY, sweep: { "rules.extends": ["default", "idea.rules.yaml"] } });
    const under = (rules) => parseScenario(text, { file: "tiny.json", readText: () => rules });
    const result = await check(under("wild: { dieBonus: 6 }"), await baselineOf(under("wild: { dieBonus: 5 }")));
    expect(result.text).toContain("idea.rules.yaml.rules.wild.dieBonus: 5 -> 6");
  });
});

describe("a sampled baseline", () => {
  test("records its seed and trials, and is played at them whatever the scenario says", async () => {
    const baseline = await baselineOf(tiny({ seed: 7 }), sampling());
    expect(baseline.campaigns[RECKLESS].sampled).toEqual({ seed: 1, trials: 2000 });
    baseline.campaigns[RECKLESS].sampled.seed = 5;

    const requests = [];
    const watching = sampling((request) => requests.push(request) && request);
    const result = await check(tiny({ seed: 8, trials: 100 }), baseline, watching);
    expect(requests.map(({ stream, trials }) => [JSON.parse(stream)[0], trials])).toEqual([
      [1, 2000],
      [5, 2000],
    ]);
    expect(result.text).toMatch(/^ok .*2 cells sampled/);
    expect(printBaseline(result.baseline)).toBe(printBaseline(baseline));
  });

  test("survives a release that draws other dice", async () => {
    const baseline = await baselineOf(tiny(), sampling());
    for (let release = 0; release < 10; release++) {
      const otherDice = sampling((request) => ({ ...request, stream: `${request.stream}${release}` }));
      expect((await check(tiny(), baseline, otherDice)).status).toBe("passed");
    }
  });

  test("survives a release that solves the cell, or no longer does", async () => {
    const solved = await check(tiny(), await baselineOf(tiny(), sampling()), exact);
    expect(solved.status).toBe("passed");
    expect(solved.baseline).toEqual(await baselineOf(tiny()));
    expect((await check(tiny(), await baselineOf(tiny()), sampling())).status).toBe("passed");
  });

  test("catches a sampler that plays the wrong game", async () => {
    const harder = tiny({}, ["rules.port.target=13"]).settings.rules;
    const wrong = sampling((request) => ({ ...request, setup: { ...request.setup, rules: harder } }));
    const { status, text } = await check(tiny(), await baselineOf(tiny(), sampling()), wrong);
    expect(status).toBe("failed");
    expect(text).toMatch(/the inputs are the same.*delivery .*sampled/s);
  });
});

describe("the file", () => {
  test("of format 1 still opens, and its scenario still matches it", async () => {
    const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
    const baseline = parseBaseline(read("format-1.baseline.json"), "format-1.baseline.json");
    expect(Object.values(baseline.campaigns).map(({ sampled }) => Boolean(sampled))).toEqual([false, true]);
    const result = await check(parseScenario(read("format-1.yaml"), { file: "format-1.yaml" }), baseline);
    expect(result.drift).toEqual({ inputs: [], appeared: [], vanished: [], moves: [] });
  });

  const whole = (metrics) => JSON.stringify({ format: 1, inputs: {}, rolls: {}, campaigns: { cell: { metrics } } });
  test.each(["", "<<<<<<< HEAD", "null", "[]", "{}", '{"format":1}', whole({ death: "1%" }), whole({ dearth: 0 })])(
    "is corrupt if it holds %j",
    (text) => expect(() => parseBaseline(text, "x.baseline.json")).toThrow(/^x\.baseline\.json is a corrupt baseline/),
  );

  test("from a later release is told apart", () => {
    expect(() => parseBaseline('{"format":2}', "x.baseline.json")).toThrow(/format 2.*newer release/);
  });
});
