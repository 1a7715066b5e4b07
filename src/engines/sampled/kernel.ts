import type { Random } from "../../dice/random.ts";
import { advance, Flag } from "./gauges.ts";
import { Bits, Draw, Lane, Stop } from "./layout.ts";
import type { Tables } from "./tables.ts";

/** Campaigns played side by side, so that the processor always has independent work while it waits for memory. */
export const LANES = 256;

const wordsOfAPass = new Int32Array(LANES);

/** Moves each lane on by one run. Lists in `stops` those that need attention, and returns where the list ends. */
export function drawRuns(
  tables: Tables,
  random: Random,
  lanes: Int32Array,
  laneCount: number,
  stops: Int32Array,
): number {
  const { draws } = tables;
  const words = wordsOfAPass;
  random.fill(words, laneCount);
  let stopped = 0;
  for (let index = 0; index < laneCount; index++) {
    const lane = index * Lane.size;
    const word = words[index];
    const table = lanes[lane + Lane.table];
    const first = table >> Bits.shift;
    // A shift reads only the low five bits of its count.
    const column = (word >>> table) | 0;
    const split = draws[(first + column) * Draw.size + Draw.split];
    let excess = (word & (Bits.splitRange - 1)) - (split >>> Bits.column);
    if (excess === 0 && random.fraction() < tables.remainders[first + column]) excess = -1;
    // Masks stand in for branches here and below, because no processor can predict a die.
    const node = (first + (column ^ (split & (Bits.mostColumns - 1) & ~(excess >> 31)))) * Draw.size;

    const before = lanes[lane + Lane.gauges];
    const after = advance(before, draws[node + Draw.change]);
    draws[node + Draw.hits]++;
    lanes[lane + Lane.gauges] = after;
    lanes[lane + Lane.table] = draws[node + Draw.nextTable];
    stops[stopped + Stop.lane] = lane;
    stops[stopped + Stop.node] = node;
    stops[stopped + Stop.gaugesBefore] = before;
    stopped += Stop.size & ((0 - (after & Flag.stops)) >> 31);
  }
  return stopped;
}
