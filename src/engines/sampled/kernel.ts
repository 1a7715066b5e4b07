import type { Random } from "../../dice/random.ts";
import { advance, Flag } from "./gauges.ts";
import {
  Bits,
  changes,
  changesBefore,
  earlierNodes,
  hits,
  LANES,
  laneGauges,
  laneGaugesBefore,
  laneNodes,
  laneTables,
  nextTables,
  remainders,
  splits,
  stoppedLanes,
} from "./memory.ts";

const words = new Int32Array(LANES + 1);
const [uncutLanes, cutNodes, tooLong] = [0, 1, 2].map(() => new Int32Array(LANES + 1));

// No loop here stores to an address that waits on a load from the tables, so that many lanes' loads can be under way.

/** Moves each lane on by one run. Lists in `stoppedLanes` those that need attention, and returns how many do. */
export function drawRuns(random: Random, laneCount: number): number {
  random.fill(words, laneCount);
  // Drawn ahead, since a call inside the loop would cost it its registers.
  let tieBreaker = random.fraction();
  for (let lane = 0; lane < laneCount; lane++) {
    const word = words[lane];
    const table = laneTables[lane];
    const first = table >> Bits.shift;
    // A shift reads only the low five bits of its count.
    const column = (word >>> table) | 0;
    const split = splits[(first + column) << Bits.node];
    let excess = (word & (Bits.splitRange - 1)) - (split >>> Bits.column);
    if (excess === 0) {
      const remainder = remainders[(first + column) | 0];
      excess = tieBreaker < remainder ? -1 : 0;
      // Stretched back over [0, 1), what the comparison left unread serves for another tie.
      tieBreaker = excess ? tieBreaker / remainder : (tieBreaker - remainder) / (1 - remainder);
    }
    // Masks stand in for branches here and below, because no processor can predict a die.
    const node = (first + (column ^ (split & (Bits.mostColumns - 1) & ~(excess >> 31)))) << Bits.node;

    const before = laneGauges[lane];
    laneGauges[lane] = advance(before, changes[node]);
    laneTables[lane] = nextTables[node];
    laneNodes[lane] = node;
    laneGaugesBefore[lane] = before;
  }
  let stopped = 0;
  for (let lane = 0; lane < laneCount; lane++) {
    const node = laneNodes[lane];
    const stops = (0 - (laneGauges[lane] & Flag.stops)) >>> 31;
    hits[node] = (hits[node] + (stops ^ 1)) | 0;
    stoppedLanes[stopped] = lane;
    stopped = (stopped + stops) | 0;
  }
  return stopped;
}

/**
 * Cuts each stopped lane's run at the first step that needs the rulebook. What was drawn beyond it never happened.
 * The lanes go back together, a step at a time.
 */
export function cutRuns(stopped: number): void {
  for (let stop = 0; stop < stopped; stop++) uncutLanes[stop] = stoppedLanes[stop];
  for (let count = stopped, uncut = 0; count > 0; count = uncut, uncut = 0) {
    for (let index = 0; index < count; index++) {
      const lane = uncutLanes[index];
      const node = laneNodes[lane];
      tooLong[index] = (0 - (advance(laneGaugesBefore[lane], changesBefore[node]) & Flag.needsRulebook)) >> 31;
      cutNodes[index] = node ^ ((node ^ earlierNodes[node]) & tooLong[index]);
    }
    for (let index = 0; index < count; index++) {
      const lane = uncutLanes[index];
      laneNodes[lane] = cutNodes[index];
      uncutLanes[uncut] = lane;
      uncut = (uncut - tooLong[index]) | 0;
    }
  }
}
