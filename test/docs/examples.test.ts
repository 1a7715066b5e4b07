import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { psyker, ROOT, scratch } from "../support/psyker.ts";
import { PAGES } from "./pages.ts";

const NAMED_FILE = /^# (\S+\.yaml)\n/;
const COMMAND_LINE = /^(?:npx )?psyker .*/gm;

/** A command line's arguments, the file that it sends its output to, and the exit code that its comment promises. */
function parseCommand(line) {
  const words = line.match(/#.*|(?:"[^"]*"|'[^']*'|[^\s"'])+/g).filter((word) => !word.startsWith("#"));
  const args = words.slice(words.indexOf("psyker") + 1).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  const output = args.includes(">") ? args.splice(args.indexOf(">"))[1] : undefined;
  return { args, output, code: Number(/# exits (\d+)/.exec(line)?.[1] ?? 0) };
}

function write(folder, name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

function runCommand(cwd, line) {
  const { args, output, code } = parseCommand(line);
  const { status, stdout, stderr } = psyker(args, { cwd });
  expect(status, `${line}\n${stderr}${stdout}`).toBe(code);
  if (output) write(cwd, output, stdout);
}

function runProgram(cwd, source) {
  write(cwd, "example.mjs", source);
  const { status, stderr } = spawnSync(process.execPath, ["example.mjs"], { cwd, encoding: "utf8", timeout: 100_000 });
  expect(status, `${source}\n${stderr}`).toBe(0);
}

function keepScenario(cwd, text) {
  const [, name] = NAMED_FILE.exec(text);
  write(cwd, name, text);
  // Printing its rules loads it, even where no command on the page does.
  if (/^builds:/m.test(text)) runCommand(cwd, `psyker rules ${name}`);
}

function stepsOf({ language, body }) {
  if (language === "sh") return (body.match(COMMAND_LINE) ?? []).map((line) => (cwd) => runCommand(cwd, line));
  if (language === "js") return [(cwd) => runProgram(cwd, body)];
  return language === "yaml" && NAMED_FILE.test(body) ? [(cwd) => keepScenario(cwd, body)] : [];
}

const WITH_EXAMPLES = PAGES.map(({ name, blocks }) => ({ name, steps: blocks.flatMap(stepsOf) })).filter(
  ({ steps }) => steps.length > 0,
);

test.each(WITH_EXAMPLES)(
  "the examples in $name work, in order, in an empty folder",
  ({ steps }) => {
    const home = scratch({ "work/.keep": "", "node_modules/.keep": "" });
    symlinkSync(ROOT, join(home, "node_modules", "psyker-odds"), "junction");
    for (const step of steps) step(join(home, "work"));
  },
  600_000,
);

test.each(PAGES)("$name has no command in a block that is not run", ({ blocks }) => {
  const unrun = blocks.filter(({ language }) => ["bash", "shell", "console"].includes(language));
  expect(unrun.flatMap(({ body }) => body.match(/^(?:\$ |npx )?psyker .*/gm) ?? [])).toEqual([]);
});
