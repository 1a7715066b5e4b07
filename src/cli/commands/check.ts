import type { Command } from "commander";
import { checkEach } from "../../analysis/check.ts";
import { InputError } from "../../common/errors.ts";
import { saveBaseline } from "../../node/baseline-files.ts";
import { findCheckTargets } from "../../node/check-targets.ts";
import { githubAnnotations } from "../../node/github.ts";
import { claimFile, type FileClaim } from "../../node/write-file.ts";
import type { CheckMode, CheckRun } from "../../report/check/finding.ts";
import { checkJson } from "../../report/check/json.ts";
import { checkJunit } from "../../report/check/junit.ts";
import { checkMarkdown } from "../../report/check/markdown.ts";
import { suitesOf } from "../../report/check/suites.ts";
import { checkText, uncheckedCells } from "../../report/check/terminal.ts";
import type { Console, Example, Flags } from "../command.ts";
import { comparisonOptions, sweepOption } from "../comparison-options.ts";
import { EXIT } from "../exit.ts";
import { listFlag, textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["check scenarios", "Check every scenario in a folder"],
  ["check mine.yaml --update", "Record a baseline, or accept a change"],
  ["check scenarios --against ../main --markdown odds.md", "Show reviewers what a branch does to the odds"],
];

export function options(command: Command): void {
  command
    .argument("<scenario...>", "Files, folders or shipped scenarios")
    .option("--update", "Write the baselines; a failed expectation still fails")
    .option("--no-baseline", "Check the expectations alone")
    .option("--against <folder>", "Only report, against another checkout's baselines")
    .option("--junit <file>", "Write the findings to this file as JUnit XML")
    .option("--markdown <file>", "Write the findings to this file as Markdown")
    .option("--json", "Print the findings as JSON");
  comparisonOptions(command);
  sweepOption(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<number> {
  const mode = modeFrom(flags);
  const search = { mode, against: textFlag(flags, "against"), overrides: overridesFrom(flags) };
  const { targets, orphans } = findCheckTargets(listFlag(flags, "scenario"), search);
  const [junit, markdown] = [claimFrom(flags, "junit"), claimFrom(flags, "markdown")];
  for (const { scenario } of targets) {
    for (const line of [...scenario.warnings, ...uncheckedCells(scenario)]) console.say(line);
  }

  const checks = await console.work("Checking", (work) => checkEach(work, targets, mode !== "no-baseline"));
  if (mode === "update") for (const check of checks) saveBaseline(check);

  const checkRun: CheckRun = { mode, checks, orphans };
  const suites = suitesOf(checkRun);
  if (flags.json) console.printJson(checkJson(checkRun));
  else console.print(checkText(suites, mode));
  junit?.write(checkJunit(suites));
  markdown?.write(checkMarkdown(suites));
  if (mode === "against") return EXIT.done;

  // GitHub reads annotations from either stream, and JSON must have standard output to itself.
  for (const line of githubAnnotations(suites)) console[flags.json ? "say" : "print"](line);
  return suites.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.done;
}

function modeFrom(flags: Flags): CheckMode {
  const given = { update: flags.update, against: flags.against !== undefined, "no-baseline": flags.baseline === false };
  const [mode = "hold", other] = Object.keys(given).filter((name) => given[name as keyof typeof given]) as CheckMode[];
  if (other) throw new InputError(`--${mode} and --${other} cannot be used together`);
  return mode;
}

function claimFrom(flags: Flags, name: string): FileClaim | undefined {
  const path = textFlag(flags, name);
  return path === undefined ? undefined : claimFile(path, forceFrom(flags));
}
