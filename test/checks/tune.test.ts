import { expect, test } from "vitest";
import { tune } from "../../src/analysis/tune/search.ts";
import { tuneNotes, tuneText } from "../../src/report/changes/tune.ts";
import { psyker, scratch } from "../support/psyker.ts";
import { exact, TINY, tiny } from "./support.ts";

// At Willpower +1, Push misses 15%, 21%, 28%, 36% and 45% of the time at targets 8 to 12.
const missing = (bound) => ({ expect: [{ metric: "tier.miss", strategy: "reckless", ...bound }] });
const settings = ({ fits }) => fits.map(({ point }) => Object.values(point));

test("settings are listed by their distance from the present values", async () => {
  const tuning = await tune(exact, tiny(missing({ below: "40%" })), ["rules.port.target=7..13"]);
  expect(settings(tuning).flat()).toEqual([10, 9, 11, 8, 7]);
  expect(tuneText(tuning, false)).toContain("The first is the scenario as it stands.");
});

test("a grid adds up the distances, each as a share of its range", async () => {
  const vary = ["rules.port.target=6..10", "builds.*.port.willpower=1..3", "rules.healing=scene,session"];
  const tuning = await tune(exact, tiny(missing({ between: ["14%", "16%"] })), vary);
  expect(settings(tuning).slice(0, 3)).toEqual([
    [8, 1, "session"],
    [9, 2, "session"],
    [10, 3, "session"],
  ]);
  expect(tuning.fits.map(({ distance }) => distance)).toEqual([0.5, 0.75, 1, 1.5, 1.75, 2]);
});

test("with no fit, the nearest miss is shown with what fails there", async () => {
  const tuning = await tune(exact, tiny(missing({ between: ["37%", "40%"] })), ["rules.port.target=8..12"]);
  expect(tuning.fits).toEqual([]);
  expect(tuneText(tuning, false)).toMatch(/nearest miss is:\s+--set rules\.port\.target=11\n.*reckless: 36%/s);
});

test("an invalid value or setting is reported and passed over", async () => {
  const vary = ["builds.acolyte.psyRating=0..2", "builds.acolyte.corruption=0,100"];
  const tuning = await tune(exact, tiny(missing({ below: "40%" })), vary);
  expect(settings(tuning).map(([rating]) => rating)).toEqual([2, 1]);
  expect(tuneNotes(tuning)).toEqual([
    expect.stringMatching(/^Skipped a value of --vary builds\.acolyte\.psyRating.*not 0/),
    expect.stringMatching(/^Skipped --set builds\.acolyte\.psyRating=1 --set builds\.acolyte\.corruption=100: /),
    expect.stringMatching(/^Skipped --set builds\.acolyte\.psyRating=2 /),
  ]);
});

test.each([
  [{}, ["rules.port.target=9..10"], /expect/],
  [missing({ below: 1 }), ["rules.port.targte=9..10"], /"target"/],
  [missing({ below: 1 }), ["rules.port.target=1..100", "builds.*.wounds=1..100"], /10,000/],
  [missing({ below: 1 }), ["rules.port.target=9", "rules.port.Target=10"], /twice/],
])("%j under %j is refused", async (more, vary, message) => {
  await expect(tune(exact, tiny(more), vary)).rejects.toThrow(message);
});

test("the flags that the command prints paste into a check that then passes", () => {
  const builds = { "old hand": TINY.builds.acolyte };
  const wanted = [{ metric: "insanity", strategy: "careful", above: 1 }];
  const cwd = scratch({ "a.json": JSON.stringify({ ...TINY, builds, expect: wanted }) });
  const vary = [
    "--vary",
    "rules.port.onMiss=[[], [{ insanity: 1d5 }]]",
    "--vary",
    "builds.old hand.port.willpower=-1..1",
  ];
  const { status, stdout } = psyker(["tune", "a.json", ...vary], { cwd });
  expect(status).toBe(0);
  const words = stdout
    .split("\n")[1]
    .match(/'[^']*'|"[^"]*"|\S+/g)
    .map((word) => word.replace(/^['"](.*)['"]$/, "$1"));
  expect(psyker(["check", "a.json", "--no-baseline", ...words], { cwd }).status).toBe(0);

  const none = psyker(["tune", "a.json", "--vary", "rules.port.target=9..11", "--json"], { cwd });
  expect(none).toMatchObject({ status: 1, stdout: "[]\n", stderr: expect.stringContaining("nearest miss") });
});
