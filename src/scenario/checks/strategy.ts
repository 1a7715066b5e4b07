import { quote, unknownWord } from "../../common/words.ts";
import type { Action, Line } from "../../rules/strategy.ts";
import { VARIANTS, type Variant } from "../../rules/vocabulary.ts";
import { parseTest } from "../conditions.ts";
import type { Reporter } from "../problems.ts";
import type { Strategy } from "../scenario.ts";

type WrittenLine = Action & { if?: string };

const CHOICE = { port: "strength", wild: "dice" } as const;

/** `strengths` is undefined when the rules could not be read. */
export function checkStrategy(strategy: Strategy, strengths: readonly string[] | undefined, report: Reporter): void {
  if (!strategy.port && !strategy.wild) report.warn("has neither a port nor a wild block, so it plays no cell");
  for (const variant of VARIANTS) {
    const lines: WrittenLine[] | undefined = strategy[variant];
    if (lines) checkOrder(lines, report.within(variant));
    for (const [index, line] of lines?.entries() ?? [])
      checkAction(variant, line, strengths, report.within(variant, index));
  }
}

function checkOrder(lines: readonly WrittenLine[], report: Reporter): void {
  const last = lines.length - 1;
  if (last < 0) report.error("needs at least one action");
  else if (lines[last].if !== undefined) {
    report.within(last, "if").error("the last action must have no `if`; add one for every other case, such as skip");
  }
  const always = lines.findIndex((line) => line.if === undefined);
  const isMistyped = report.within(always, "if").node !== undefined;
  if (always >= 0 && always < last && !isMistyped) {
    report.within(always).warn("has no `if`, so the actions after it are never taken");
  }
}

function checkAction(
  variant: Variant,
  action: Action,
  strengths: readonly string[] | undefined,
  report: Reporter,
): void {
  const choice = CHOICE[variant];
  const { skip, strength } = action;
  if (!skip && action[choice] === undefined) report.error(`an action needs ${quote(choice)}, or skip: true`);
  if (skip && action[choice] !== undefined) report.error(`an action has ${quote(choice)} or skip: true, not both`);
  if (strength !== undefined && strengths && !strengths.includes(strength)) {
    report.within("strength").error(
      unknownWord(
        "strength",
        strength,
        [...strengths, "skip"].filter((name) => name !== strength),
      ),
    );
  }
}

/** A checked block of actions, as the rules read it. */
export function linesOf(written: readonly WrittenLine[]): Line[] {
  return written.map(({ if: test, ...action }) =>
    test === undefined ? { action } : { when: parseTest(test), action },
  );
}
