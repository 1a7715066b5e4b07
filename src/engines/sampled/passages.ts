import { Flag, gaugesChangedBy } from "./gauges.ts";
import { laneGauges, laneZones, recordAt, recordsOf, stepChanges } from "./memory.ts";

// Where a step leads from a zone depends only on its kind and on the gauges that it overflows or empties. The rulebook's
// latest answers are kept here, by a hash of those. Forgetting one costs time, and never changes a result.

const SLOT_BITS = 14;
const [fromZones, fromGauges, toZones, toGauges] = recordsOf(1 << SLOT_BITS);

/** In place of a zone: no passage is remembered. */
export const UNKNOWN = -1;

export function forgetPassages(): void {
  fromZones.fill(UNKNOWN);
}

/** Sets a lane's gauges to what a step makes of `before`, and returns the zone that it leads to, if that is remembered. */
export function recallPassage(lane: number, before: number, step: number): number {
  const zone = laneZones[lane];
  const gauges = (before + stepChanges[step]) | 0;
  const changed = gaugesChangedBy(gauges);
  const slot = recordAt(zone, gauges & changed, SLOT_BITS);
  laneGauges[lane] = (gauges & ~changed) | toGauges[slot];
  return fromZones[slot] === zone && fromGauges[slot] === (gauges & changed) ? toZones[slot] : UNKNOWN;
}

/** Remembers that a step from `before` has led a lane to this zone, with the gauges that it now has. */
export function rememberPassage(lane: number, before: number, step: number, zone: number): void {
  const gauges = (before + stepChanges[step]) | 0;
  if ((gauges & Flag.kinds) === Flag.unfit) return;
  const changed = gaugesChangedBy(gauges);
  const slot = recordAt(laneZones[lane], gauges & changed, SLOT_BITS);
  fromZones[slot] = laneZones[lane];
  fromGauges[slot] = gauges & changed;
  toZones[slot] = zone;
  toGauges[slot] = laneGauges[lane] & changed;
}
