import type { Random } from "../../dice/random.ts";
import { advance, STOPS } from "./gauges.ts";
import {
  CHANGE,
  COLUMN_BITS,
  HITS,
  MOST_COLUMNS,
  NEXT_TABLE,
  NODE,
  SHIFT_BITS,
  SPLIT,
  SPLIT_RANGE,
  type Tables,
} from "./tables.ts";

/** Campaigns played side by side, so that the processor always has independent work while it waits for memory. */
export const LANES = 256;

/** The words of a lane's record that the kernel uses. */
export const LANE = 8;
export const GAUGES = 0;
export const TABLE = 1;

/** A record of a draw that stopped its lane. */
export const STOP = 3;
export const STOPPED_LANE = 0;
export const STOPPED_NODE = 1;
export const GAUGES_BEFORE = 2;

const words = new Int32Array(LANES);

/** Moves each lane on by one run. Lists in `stops` those that need attention, and returns where the list ends. */
export function drawRuns(
  tables: Tables,
  random: Random,
  lanes: Int32Array,
  laneCount: number,
  stops: Int32Array,
): number {
  const { draws } = tables;
  random.fill(words, laneCount);
  let stopped = 0;
  for (let index = 0; index < laneCount; index++) {
    const lane = index * LANE;
    const word = words[index];
    const table = lanes[lane + TABLE];
    const first = table >> SHIFT_BITS;
    // A shift reads only the low five bits of its count.
    const column = (word >>> table) | 0;
    const split = draws[(first + column) * NODE + SPLIT];
    let excess = (word & (SPLIT_RANGE - 1)) - (split >>> COLUMN_BITS);
    if (excess === 0 && random.fraction() < tables.remainders[first + column]) excess = -1;
    // Masks stand in for branches here and below, because no processor can predict a die.
    const node = (first + (column ^ (split & (MOST_COLUMNS - 1) & ~(excess >> 31)))) * NODE;

    const before = lanes[lane + GAUGES];
    const after = advance(before, draws[node + CHANGE]);
    draws[node + HITS]++;
    lanes[lane + GAUGES] = after;
    lanes[lane + TABLE] = draws[node + NEXT_TABLE];
    stops[stopped + STOPPED_LANE] = lane;
    stops[stopped + STOPPED_NODE] = node;
    stops[stopped + GAUGES_BEFORE] = before;
    stopped += STOP & ((0 - (after & STOPS)) >> 31);
  }
  return stopped;
}
