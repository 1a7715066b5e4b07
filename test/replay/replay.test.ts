import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/rules/defaults.ts";
import { psyker } from "../support/psyker.ts";
import { REFERENCE } from "../support/reference.ts";

const CORE = join(REFERENCE, "core.yaml");
const RECKLESS = ["--variant", "port", "--build", "acolyte", "--strategy", "reckless"];
const replay = (...args: string[]) => psyker(["replay", CORE, ...args]);

test("a campaign that was found is told again by its seed", () => {
  const found = replay(...RECKLESS, "--find", "death.possession");
  expect(found.status).toBe(0);
  expect(found.stdout).toContain("Line 1 fires: { strength: push");
  expect(found.stdout).toMatch(/1d10 for first die: 9\.\n.*1d10 for second die: 9\.\n.*19 against 10: major\./);
  expect(found.stdout).toContain(DEFAULT_RULES.port.tables.push.entries.possession.text);
  expect(found.stdout).toContain("(death by possession)");
  const [, seed] = /--seed (\d+)\n$/.exec(found.stdout);
  expect(replay(...RECKLESS, "--seed", seed).stdout).toBe(found.stdout);
  expect(replay(...RECKLESS, "--seed", `${seed}1`).stdout).not.toBe(found.stdout);
});

test("a search tries every cell that matches, and the story adds up", () => {
  const story = JSON.parse(replay("--find", "Death.Corruption", "--variant", "WILD", "--json").stdout);
  expect(story).toMatchObject({ variant: "wild", ending: { cause: "corruption", state: { corruption: 100 } } });
  const gains = story.episodes
    .flatMap(({ events }) => events)
    .filter(({ track, who }) => track === "corruption" && who === "self");
  expect(gains.reduce((total, { amount }) => total + amount, 0)).toBeGreaterThanOrEqual(100);
});

test("a search for what cannot happen ends, with exit 1", () => {
  const careful = ["--variant", "port", "--strategy", "careful"];
  expect(replay(...careful, "--find", "hazard.daemon")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot produce"),
  });
  const bounded = replay(...careful, "--find", "death", "--set", "campaign={ sessions: 1, scenes: 1, needs: [minor] }");
  expect(bounded).toMatchObject({ status: 1, stderr: expect.stringMatching(/No campaign with death in [\d,]+ seeds/) });
});

test.each([
  [["--find", "death.posession"], 'did you mean "death.possession"'],
  [["--build", "acolite"], 'did you mean "acolyte"'],
  [
    ["--variant", "wild", "--strategy", "careful", "--set", "strategies.careful.wild.dice=9"],
    "is forbidden: grade epsilon allows at most 4 dice",
  ],
])("%j is bad input", (flags, message) => {
  expect(replay(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
