import { Counters } from "../../metrics/counters.ts";
import { measure } from "../../metrics/measure.ts";
import { ratioOf } from "../../metrics/ratio.ts";
import { emptyTallies } from "../../metrics/tallies.ts";
import type { Cell } from "../../scenario/cell.ts";
import { diceFor } from "./story.ts";
import { playPlainly } from "./tally.ts";

export interface Search {
  /** Each must be able to produce the metric. */
  cells: Cell[];
  metric: string;
  /** How many seeds to try, from each cell's own. */
  seeds: number;
}

/** The first seed, and then the first cell, in whose campaign a metric is above 0. */
export function findCampaign({ cells, metric, seeds }: Search, onProgress?: (share: number) => void): Cell | undefined {
  const tests = cells.map((cell) => testFor(cell, metric));
  for (let tried = 0; tried < seeds; tried++) {
    for (const [index, cell] of cells.entries()) {
      const seeded = { ...cell, seed: cell.seed + tried };
      if (tests[index](seeded)) return seeded;
    }
    onProgress?.(tried / seeds);
  }
  return undefined;
}

function testFor({ setup }: Cell, metric: string): (cell: Cell) => boolean {
  const counters = new Counters(setup);
  const tallies = emptyTallies(setup, counters);
  const ratio = ratioOf(setup, counters, metric);
  return (cell) => {
    for (const totals of Object.values(tallies)) totals.fill(0);
    playPlainly(setup, counters, diceFor(cell), 1, tallies);
    counters.close(tallies, 1);
    return (ratio ? ratio.top(tallies.counts) : measure(setup, counters, tallies).metrics[metric].value) > 0;
  };
}
