import { Random } from "../../src/dice/random.ts";
import { playPlainly } from "../../src/engines/replay/tally.ts";
import { batchCount } from "../../src/engines/sampled/batches.ts";
import { CompiledCell } from "../../src/engines/sampled/compiled-cell.ts";
import { NeedByNeed } from "../../src/engines/sampled/need-by-need.ts";
import { Counters } from "../../src/metrics/counters.ts";
import { measureSample } from "../../src/metrics/sampled.ts";
import { emptyTallies, joinSamples, type Tallies } from "../../src/metrics/tallies.ts";
import type { Setup } from "../../src/rules/setup.ts";

type Play = (random: Random, campaigns: number, tallies: Tallies) => void;

function inBatches(setup: Setup, counters: Counters, perBatch: number, play: Play) {
  const batches = Array.from({ length: batchCount(0) }, (_, batch) => {
    const tallies = emptyTallies(setup, counters);
    play(new Random(`test ${batch}`), perBatch, tallies);
    counters.close(tallies, perBatch);
    return { ...tallies, batches: [tallies.counts.slice()] };
  });
  const sample = joinSamples(batches);
  return { ...measureSample(setup, sample), cell: { setup }, sample };
}

export function dieByDie(setup: Setup, perBatch: number) {
  const counters = new Counters(setup);
  return inBatches(setup, counters, perBatch, (...rest) => playPlainly(setup, counters, ...rest));
}

/** Through compiled tables and nothing else, sized as they would be for `sizedFor` trials. */
export function throughTables(setup: Setup, perBatch: number, sizedFor: number) {
  const counters = new Counters(setup);
  const compiled = new CompiledCell(setup, counters, sizedFor);
  return inBatches(setup, counters, perBatch, (...rest) => compiled.play(...rest));
}

export function needByNeed(setup: Setup, perBatch: number) {
  const counters = new Counters(setup);
  const engine = new NeedByNeed(setup, counters);
  return inBatches(setup, counters, perBatch, (...rest) => engine.play(...rest));
}
