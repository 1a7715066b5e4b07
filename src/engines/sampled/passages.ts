import { Flag, gaugesChangedBy } from "./gauges.ts";
import {
  laneGauges,
  laneZones,
  lastSteps,
  recordAt,
  recordsOf,
  stepChanges,
  stopGauges,
  stopLanes,
  stopNodes,
  stopSteps,
  stopZones,
} from "./memory.ts";

// Where a step leads from a zone depends only on its kind and on the gauges that it overflows or empties. The rulebook's
// latest answers are kept here, by a hash of those. Forgetting one costs time, and never changes a result.

const SLOT_BITS = 14;
const [fromZones, fromGauges, toZones, toGauges] = recordsOf(1 << SLOT_BITS);

/** In `stopZones`: no passage is remembered. */
export const UNKNOWN = -1;

export function forgetPassages(): void {
  fromZones.fill(UNKNOWN);
}

/** Takes each stopped lane through the last step of its run, if that passage is remembered. */
export function recallPassages(stopped: number): void {
  for (let stop = 0; stop < stopped; stop++) recallPassage(stop, lastSteps[stopNodes[stop]]);
}

export function recallPassage(stop: number, step: number): void {
  const lane = stopLanes[stop];
  const zone = laneZones[lane];
  const gauges = (stopGauges[stop] + stepChanges[step]) | 0;
  const changed = gaugesChangedBy(gauges);
  const slot = slotOf(zone, gauges & changed);
  const differences = (fromZones[slot] ^ zone) | (fromGauges[slot] ^ (gauges & changed));
  stopZones[stop] = toZones[slot] | ((differences | (0 - differences)) >> 31);
  laneGauges[lane] = (gauges & ~changed) | toGauges[slot];
  stopSteps[stop] = step;
}

/** Remembers the passage that a stopped lane has just been taken through. */
export function rememberPassage(stop: number): void {
  const lane = stopLanes[stop];
  const gauges = (stopGauges[stop] + stepChanges[stopSteps[stop]]) | 0;
  if ((gauges & Flag.kinds) === Flag.unfit) return;
  const changed = gaugesChangedBy(gauges);
  const slot = slotOf(laneZones[lane], gauges & changed);
  fromZones[slot] = laneZones[lane];
  fromGauges[slot] = gauges & changed;
  toZones[slot] = stopZones[stop];
  toGauges[slot] = laneGauges[lane] & changed;
}

function slotOf(zone: number, gauges: number): number {
  return recordAt(gauges + Math.imul(zone, 0x2545f491), SLOT_BITS);
}
