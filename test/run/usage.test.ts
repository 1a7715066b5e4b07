import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/commands.ts";
import { psyker, scratch } from "../support/psyker.ts";

test.each(COMMANDS)("the help of %s has examples, and no colour", (name) => {
  const { status, stdout } = psyker([name, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples:\\n.*\\n  psyker ${name}\\b`));
  expect(stdout).not.toContain("\x1b");
});

test.each([
  ["", "Name a command."],
  ["rnu", "Did you mean run?"],
  ["run", "missing required argument 'scenario' (see psyker run --help)"],
  ["run push-vs-fettered --trails 100", "Did you mean --trials?"],
  ["run push-vs-fettered --out", "argument missing"],
  ["run push-vs-fettered --out --json", "A value must come before the next flag."],
  ["run push-vs-fettered --trials 5", "--trials must be at least 100, not 5"],
  ["run push-vs-fettered --seed lucky", '--seed: "lucky" is not a number'],
  ["tune push-vs-fettered", "--vary"],
  ["sheet one two", "too many arguments"],
])("psyker %s is refused, and writes nothing", (line, reason) => {
  const cwd = scratch();
  const args = line.split(" ").filter(Boolean);
  expect(psyker(args, { cwd })).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
  expect(readdirSync(cwd)).toEqual([]);
});
