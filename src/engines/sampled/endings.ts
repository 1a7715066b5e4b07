import type { Tallies } from "../../metrics/tallies.ts";
import type { Build } from "../../rules/psyker-schema.ts";
import { tallyFates } from "../replay/tally.ts";
import { Gauge, reading, spanOf } from "./gauges.ts";
import { MOST_ZONES } from "./memory.ts";
import type { Zone } from "./zones.ts";

// Each zone in which campaigns end has a row that counts them by the reading of each gauge, damage aside.

const INSANITY = spanOf(Gauge.corruption);
const SESSION = INSANITY + spanOf(Gauge.insanity);
const ROW = SESSION + spanOf(Gauge.session);

const endings = new Int32Array(MOST_ZONES * ROW);

function rowOf(zone: number): number {
  return Math.imul(zone >> 1, ROW);
}

export function clearEndings(zone: number): void {
  endings.fill(0, rowOf(zone), rowOf(zone) + ROW);
}

export function countEnding(zone: number, gauges: number, campaigns: number): void {
  const row = rowOf(zone);
  count(row + reading(gauges, Gauge.corruption), campaigns);
  count(row + INSANITY + reading(gauges, Gauge.insanity), campaigns);
  count(row + SESSION + reading(gauges, Gauge.session), campaigns);
}

function count(at: number, campaigns: number): void {
  endings[at | 0] = (endings[at | 0] + campaigns) | 0;
}

/** Adds the campaigns that have ended in a zone to the tallies, and starts afresh. */
export function settleEndings({ id, bases, fate, cause }: Zone, build: Build, tallies: Tallies): void {
  const row = rowOf(id);
  const campaigns = addCounts(row + SESSION, row + ROW, cause ? tallies.lostIn : undefined, bases.session - 1);
  if (campaigns === 0) return;
  addCounts(row, row + INSANITY, tallies.corruption, bases.corruption - build.corruption);
  addCounts(row + INSANITY, row + SESSION, tallies.insanity, bases.insanity - build.insanity);
  tallyFates(tallies, build.fate - fate, cause, campaigns);
  clearEndings(id);
}

/** Returns their total. */
function addCounts(first: number, end: number, into: Float64Array | undefined, base: number): number {
  let total = 0;
  for (let at = first; at < end; at++) {
    if (into && endings[at] > 0) into[base + at - first] += endings[at];
    total += endings[at];
  }
  return total;
}
