import type { Random } from "../../dice/random.ts";
import { advance, Flag } from "./gauges.ts";
import { bankRun } from "./hoard.ts";
import {
  Bits,
  byLane,
  changes,
  hits,
  laneGauges,
  laneGaugesBefore,
  laneNodes,
  laneTables,
  nextTables,
  remainders,
  splits,
  stopLanes,
} from "./memory.ts";

// A draw is three short loops over the lanes. None waits on one read from the tables to begin another, so many lanes'
// reads are under way at once. Masks stand in for branches, because no processor can predict a die.

const [words, laneChanges] = [byLane(), byLane()];

/** Moves each lane on by one run. Lists in `stopLanes` those that need attention, and returns how many do. */
export function drawRuns(random: Random, laneCount: number, hoarding: boolean): number {
  pickRuns(random, 0, laneCount);
  takeRuns(laneCount);
  if (hoarding) bankRuns(laneCount);
  return moveGauges(laneCount);
}

/** Picks a column of each lane's table, and then that column or its alias. */
export function pickRuns(random: Random, first: number, end: number): void {
  random.fill(words, first, end);
  for (let lane = first | 0; lane < (end | 0); lane++) {
    const word = words[lane];
    const table = laneTables[lane];
    // A shift reads only the low five bits of its count.
    const node = ((table >> Bits.shift) + (word >>> table)) << Bits.node;
    const split = splits[node];
    let excess = (word & (Bits.splitRange - 1)) - (split & (Bits.splitRange - 1));
    if (excess === 0) excess = Math.floor(random.fraction() - remainders[node >> Bits.node]) | 0;
    laneNodes[lane] = (node + (((split >> Bits.split) << Bits.node) & ~(excess >> 31))) | 0;
  }
}

function takeRuns(laneCount: number): void {
  for (let lane = 0; lane < laneCount; lane++) {
    const node = laneNodes[lane];
    laneChanges[lane] = changes[node];
    laneTables[lane] = nextTables[node];
    hits[node] = (hits[node] + 1) | 0;
  }
}

/** A lane that is overdrawn must have its next table looked up, unless it stops anyway. */
function bankRuns(laneCount: number): void {
  for (let lane = 0; lane < laneCount; lane++) {
    const isOverdrawn = bankRun(lane, laneNodes[lane] >> Bits.node, 1) < 0;
    if (isOverdrawn && (laneChanges[lane] & Flag.halts) === 0) laneChanges[lane] |= Flag.unlinked;
  }
}

function moveGauges(laneCount: number): number {
  let stopped = 0;
  for (let lane = 0; lane < laneCount; lane++) {
    const before = laneGauges[lane];
    const after = advance(before, laneChanges[lane]);
    laneGauges[lane] = after;
    laneGaugesBefore[lane] = before;
    stopLanes[stopped] = lane;
    stopped = (stopped + ((0 - (after & Flag.stops)) >>> 31)) | 0;
  }
  return stopped;
}
