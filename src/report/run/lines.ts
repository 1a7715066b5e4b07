import { range, unique } from "../../common/collections.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import type { CellResult } from "../../runner/result.ts";
import { formatTest } from "../../scenario/format-test.ts";
import { type Report, resultPerCell } from "../report.ts";

/** How often one line of a strategy is taken per campaign, across the cells that play it. */
export interface LineUse {
  variant: Variant;
  strategy: string;
  /** Counted from 1. */
  line: number;
  /** The line's `if`, or "otherwise". */
  when: string;
  least: number;
  most: number;
}

/** The lines of each strategy that has more than one. */
export function lineUses(report: Report): LineUse[] {
  const choosing = resultPerCell(report).filter(({ lines }) => lines.length > 1);
  const groups = Map.groupBy(choosing, ({ cell }) => `${cell.variant} ${cell.strategy}`);
  return [...groups.values()].flatMap((results) => {
    const { variant, strategy } = results[0].cell;
    const longest = Math.max(...results.map(({ lines }) => lines.length));
    return range(0, longest - 1).map((index) => {
      const taken = results.flatMap(({ lines }) => lines[index] ?? []);
      const when = conditionOf(results, index);
      return { variant, strategy, line: index + 1, when, least: Math.min(...taken), most: Math.max(...taken) };
    });
  });
}

/** A sweep may word one line several ways. */
function conditionOf(results: readonly CellResult[], index: number): string {
  const lines = results.flatMap(({ cell }) => cell.setup.strategy[index] ?? []);
  const wordings = unique(lines.map(({ when }) => (when ? formatTest(when) : "otherwise")));
  return wordings.length === 1 ? wordings[0] : "as swept";
}

/** A located warning for each line that no cell ever takes. */
export function deadLineWarnings(report: Report): string[] {
  const verdict = report.method === "sampled" ? "never fired in any trial" : "never fires";
  return lineUses(report)
    .filter(({ most }) => most === 0)
    .map(({ variant, strategy, line, when }) => {
      const at = report.scenario.locate(["strategies", strategy, variant, line - 1]);
      return `${at.file}:${at.line}:${at.column}: warning: line ${line} (${when}) of the ${variant} strategy "${strategy}" ${verdict}`;
    });
}
