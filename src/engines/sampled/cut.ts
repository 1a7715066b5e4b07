import { advance, Flag } from "./gauges.ts";
import {
  byLane,
  changesBefore,
  earlierNodes,
  hits,
  laneGaugesBefore,
  laneNodes,
  stopGauges,
  stopLanes,
  stopNodes,
} from "./memory.ts";

const uncutStops = byLane();

/**
 * Cuts each stopped lane's run at the first step that needs the rulebook. What was drawn beyond it never happened,
 * so the hit is taken back. The lanes go back together, a step at a time.
 */
export function cutRuns(stopped: number): void {
  for (let stop = 0; stop < stopped; stop++) {
    const lane = stopLanes[stop];
    const drawn = laneNodes[lane];
    hits[drawn] = (hits[drawn] - 1) | 0;
    cutAt(stop, lane, drawn);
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
