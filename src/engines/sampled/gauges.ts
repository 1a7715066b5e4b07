import { clamp } from "../../common/collections.ts";
import { TRACKS, type Track } from "../../rules/vocabulary.ts";

// A campaign's corruption, insanity, damage and session are four gauges in one 32-bit word. Each is set so that it
// overflows into the bit above it just when its value reaches something that matters: a limit, a threshold in the
// strategy, an advance, the end. One addition then moves all four, and one test tells whether to consult the rulebook.

/** Each gauge's lowest bit, above its width. */
export enum Gauge {
  corruption = (0 << 5) | 7,
  insanity = (8 << 5) | 7,
  damage = (16 << 5) | 6,
  session = (23 << 5) | 5,
}

export const GAUGES = {
  corruption: Gauge.corruption,
  insanity: Gauge.insanity,
  damage: Gauge.damage,
  session: Gauge.session,
};
export type GaugeName = keyof typeof GAUGES;

export enum Flag {
  /** The last step of the run is one that only the rulebook can play. */
  halts = 1 << 29,
  /** The table that follows has not been looked up yet. */
  unlinked = 1 << 30,
  /** The damage gauge is emptied before the addition. */
  heals = 1 << 31,
  sessionOverflows = 1 << 28,
  overflows = (1 << 7) | (1 << 15) | (1 << 22) | sessionOverflows,
  needsRulebook = overflows | halts,
  stops = needsRulebook | unlinked,
}

const DAMAGE_BITS = showing(spanOf(Gauge.damage) - 1, Gauge.damage);

/** The gauges after a run of steps whose total effect is `change`. */
export function advance(gauges: number, change: number): number {
  return ((gauges & ~((change >> 31) & DAMAGE_BITS)) + change) | 0;
}

export function reading(gauges: number, gauge: Gauge): number {
  return (gauges >> (gauge >> 5)) & ((1 << (gauge & 31)) - 1);
}

/** The word in which a gauge shows this much. */
export function showing(amount: number, gauge: Gauge): number {
  return amount << (gauge >> 5);
}

/** How far a gauge can count before it overflows. */
export function spanOf(gauge: Gauge): number {
  return 1 << (gauge & 31);
}

/** A gauge's bits, with the one that it overflows into. */
export function bitsOf(gauge: Gauge): number {
  return showing(2 * spanOf(gauge) - 1, gauge);
}

/** Which gauge has overflowed, counted from 0. Each one's overflow lies in a byte of its own. */
export function firstOverflow(gauges: number): number {
  return (31 - Math.clz32(gauges & Flag.overflows)) >> 3;
}

/** How many additions it takes to put these points on the gauges, since each must fit. */
export function partsOf(points: Record<Track, number>): number {
  return Math.max(1, ...TRACKS.map((track) => Math.ceil(points[track] / (spanOf(GAUGES[track]) - 1))));
}

/** One of those additions, counted from 0. */
export function partOf(points: Record<Track, number>, part: number): number {
  let change = 0;
  for (const track of TRACKS) {
    const most = spanOf(GAUGES[track]) - 1;
    change += showing(clamp(points[track] - part * most, 0, most), GAUGES[track]);
  }
  return change;
}
