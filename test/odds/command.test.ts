import { describe, expect, it } from "vitest";
import { psyker, scratch } from "../support/psyker.ts";

const PORT = "port --psy-rating 2 --willpower +1";
const WILD = "wild --psy-rating 2 --grade epsilon --willpower 32";

const run = (line: string, cwd?: string) => psyker(["odds", ...line.split(" ")], { cwd });

function json(line: string, cwd?: string) {
  const { status, stdout, stderr } = run(`${line} --json`, cwd);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe("psyker odds port", () => {
  it("prints a row for each strength, and a sentence to read aloud", () => {
    const { stdout } = run(`${PORT} --rolls 10`);
    expect(stdout).toMatch(/^Push +the power, 1 minor hold +72% +10% \(1 in 10\) +2% \(1 in 50\)$/m);
    expect(stdout).toMatch(/^Push +0\.055 +0\.055 +.*daemon 1%/m);
    expect(stdout).toMatch(/^Push +65\.13% +18\.29% /m);
    expect(stdout.trimEnd().split("\n").at(-1)).toMatch(/safest choice, Fettered.*boldest, Push.*1 time in 50\.$/);
  });

  it("gives one object for each choice as JSON", () => {
    const odds = json(PORT);
    expect(odds.map(({ choice }) => choice)).toEqual(["fettered", "unfettered", "push"]);
    expect(odds[2]).toMatchObject({ success: 0.72, phenomenon: 0.1, death: 0.02, corruption: 0.055, insanity: 0.055 });
    expect(odds[2].hazards).toEqual({ dread: 0.01, daemon: 0.01, gear: 0.01, fall: 0.01 });
  });

  it("says why a choice is not on offer, and leaves it out of the JSON", () => {
    const line = "port --psy-rating 3 --willpower -1 --need Major";
    expect(run(line).stdout).toMatch(/Unfettered is not on offer: .* buys no major power.*It is Push or nothing/s);
    expect(json(line)).toMatchObject([{ choice: "push", success: 0.55 }]);
  });

  it("takes the psyker as they stand", () => {
    const [, , push] = json(`${PORT} --fate 1 --exhaustion 2 --corruption 99 --insanity 91`);
    // Any dark energies, or a body swap of 9 or 10; Fate cancels the rest.
    expect(push).toMatchObject({ success: 0.55, death: 0.012, fateBurned: 0.02 });
    // An explosion of 10, the higher of two dice.
    expect(json(`${PORT} --wounds 5 --soak 0 --damage 4`)[2].death).toBeCloseTo(0.02 + 0.01 * 0.19, 12);
  });

  it("applies house rules", () => {
    const [, , push] = json(`${PORT} --set rules.port.target=11 --set rules.port.possession=accept`);
    expect(push).toMatchObject({ success: 0.64, death: 0.01, hazards: { pact: 0.01 } });
  });
});

describe("psyker odds wild", () => {
  it("matches the article's examples", () => {
    const odds = json(`${WILD} --skill 10`);
    expect(odds.map(({ choice }) => choice)).toEqual([1, 2, 3, 4]);
    expect([odds[1].success, odds[3].phenomenon]).toEqual([0.62, 0.7599]);
    expect(run(`${WILD} --skill 10`).stdout).toMatch(/^4 dice .* 82% +75\.99% /m);
    expect(json(`${WILD} --dice 4 --internalize 2`)).toMatchObject([{ choice: 4, phenomenon: 0.3439 }]);
  });

  it("adds the stat, skill, difficulty and focus, and invokes on Willpower", () => {
    const [odds] = json(`${WILD} --stat 40 --skill 5 --difficulty -20 --focus --dice 3 --invoke --invocation 8`);
    expect(odds.success).toBe(0.65);
    expect(odds.phenomenon).toBeCloseTo(0.4 * (1 - 0.9 ** 3) + 0.6 * (1 - 0.8 ** 3), 12);
  });
});

describe("psyker odds --scenario", () => {
  const party = `
builds:
  seer:
    psyRating: 2
    port: { willpower: 0 }
    wild: { grade: zeta, stats: { willpower: 30, agility: 20 }, skills: { lore: 5 }, powers: { see: willpower + lore, blink: agility } }
    advances: { 3: { port: { willpower: 2 } } }
  brute: { psyRating: 1, port: { willpower: -1 } }
strategies: { any: { port: push } }
rules: { port: { target: 11 } }
`;

  it.each([
    ["port --build seer", 0.55],
    ["port --build seer --session 3", 0.72],
    ["port --build brute --willpower 1", 0.64],
    ["wild", 0.45],
    ["wild --willpower 40", 0.55],
    ["wild --power blink", 0.5],
  ])("starts from its rules and build: %s", (line, success) => {
    expect(json(`${line} --scenario party.yaml`, scratch({ "party.yaml": party }))[0].success).toBe(success);
  });

  it("asks which build is meant", () => {
    const { status, stderr } = run("port --scenario party.yaml", scratch({ "party.yaml": party }));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/--build.*"seer", "brute"/)]);
  });
});

it.each([
  ["port --willpower 1", /--psy-rating is needed/],
  ["port --psy-rating 0 --willpower 1", /--psy-rating must be at least 1/],
  [`${PORT} --corruption 100`, /--corruption must be at most 99/],
  [`${PORT} --damage 20`, /--damage must be at most 19/],
  [`${PORT} --rolls 1.5`, /--rolls must be a whole number/],
  [`${PORT} --dice 2`, /--dice belongs to psyker odds wild/],
  [`${PORT} --build seer`, /--build needs --scenario/],
  [`${PORT} --set rules.port.tagret=9`, /did you mean "target"/],
  [`${PORT} --set trials=1000`, /rules\./],
  [`${WILD} --dice 5`, /grade epsilon allows at most 4 dice/],
  [`${WILD} --grade epsilom`, /did you mean "epsilon"/],
  [`${WILD} --grade nascent --internalise 1`, /cannot internalise/],
  ["--psy-rating 2", /missing required argument 'variant'/],
  ["prot", /did you mean "port"/],
])("refuses %s", (line, message) => {
  expect(run(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

it("warns of a percentile Willpower in the port, and not in the wild variant", () => {
  expect(run("port --psy-rating 2 --willpower 35").stderr).toContain("35 looks like a percentile stat");
  expect(run(WILD).stderr).toBe("");
});

it("says that the closing sentence is about one roll when several are asked for", () => {
  expect(run(`${PORT} --fate 1 --rolls 10`).stdout).toContain("On one roll, the safest choice");
});
