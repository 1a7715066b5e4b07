import type { Random } from "../../dice/random.ts";
import { advance, Flag } from "./gauges.ts";
import {
  Bits,
  byLane,
  changes,
  changesBefore,
  earlierNodes,
  hits,
  laneGauges,
  laneGaugesBefore,
  laneNodes,
  laneTables,
  nextTables,
  remainders,
  splits,
  stopGauges,
  stopLanes,
  stopNodes,
} from "./memory.ts";

const [words, uncutStops] = [byLane(), byLane()];

// No loop here stores to an address that waits on a load from the tables, so that many lanes' loads can be under way.

/** Moves each lane on by one run. Lists in `stopLanes` those that need attention, and returns how many do. */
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
    stopLanes[stopped] = lane;
    stopped = (stopped + stops) | 0;
  }
  return stopped;
}

/**
 * Cuts each stopped lane's run at the first step that needs the rulebook. What was drawn beyond it never happened.
 * The lanes go back together, a step at a time.
 */
export function cutRuns(stopped: number): void {
  for (let stop = 0; stop < stopped; stop++) {
    const lane = stopLanes[stop];
    cutAt(stop, lane, laneNodes[lane]);
    uncutStops[stop] = stop;
  }
  for (let count = keepUncut(stopped); count > 0; count = keepUncut(count)) {
    for (let index = 0; index < count; index++) {
      const stop = uncutStops[index];
      cutAt(stop, stopLanes[stop], earlierNodes[stopNodes[stop]]);
    }
  }
}

function cutAt(stop: number, lane: number, node: number): void {
  stopGauges[stop] = advance(laneGaugesBefore[lane], changesBefore[node]) & ~Flag.heals;
  stopNodes[stop] = node;
}

/** Keeps the stops whose runs needed the rulebook before their last step, and returns how many there are. */
function keepUncut(count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const stop = uncutStops[index];
    const tooLong = (0 - (stopGauges[stop] & Flag.needsRulebook)) >>> 31;
    uncutStops[kept] = stop;
    kept = (kept + tooLong) | 0;
  }
  return kept;
}
