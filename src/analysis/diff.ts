import type { Work } from "../runner/runner.ts";
import type { CellName } from "../scenario/cell.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { inputsOf } from "./changes/inputs.ts";
import { changesInPairs, type MetricChange } from "./changes/metrics.ts";
import { nameOfPair, pairCells } from "./changes/pairs.ts";
import { sizeOfChange } from "./changes/size.ts";
import { type TreeChange, treeChanges } from "./changes/tree.ts";

export interface CellChange extends MetricChange {
  cell: CellName;
}

export interface Diff {
  before: Scenario;
  after: Scenario;
  inputs: TreeChange[];
  /** Cells with no counterpart on the other side. */
  vanished: CellName[];
  appeared: CellName[];
  /** Every metric that a cell has on both sides: the real changes first, largest first. */
  changes: CellChange[];
}

export async function diffScenarios(work: Work, before: Scenario, after: Scenario): Promise<Diff> {
  const pairs = pairCells(before.cells, after.cells);
  const paired = new Set(pairs.flat());
  const changes = (await changesInPairs(work, pairs)).flatMap((metrics, index) => {
    const cell = nameOfPair(pairs[index]);
    return metrics.map((change) => ({ cell, ...change }));
  });
  return {
    before,
    after,
    inputs: treeChanges(inputsOf(before), inputsOf(after)),
    vanished: before.cells.filter((cell) => !paired.has(cell)),
    appeared: after.cells.filter((cell) => !paired.has(cell)),
    changes: largestFirst(changes),
  };
}

function largestFirst(changes: readonly CellChange[]): CellChange[] {
  const ranked = changes.map((item) => {
    const size = item.change.value && sizeOfChange(item.metric, item.before.value, item.after.value);
    return { item, size, isReal: size > 0 && !item.withinNoise };
  });
  return ranked.sort((a, b) => Number(b.isReal) - Number(a.isReal) || b.size - a.size).map(({ item }) => item);
}
