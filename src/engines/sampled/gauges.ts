import { sum } from "../../common/collections.ts";
import type { Outcome } from "../../rules/outcome.ts";
import { DOOMS, TRACKS } from "../../rules/vocabulary.ts";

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
  /** The table that follows must be looked up: it is not linked yet, or the campaign has overdrawn its bank. */
  unlinked = 1 << 30,
  /** Both at once, which nothing else may set in a run: its last step is the last of the campaign. */
  seesOut = halts | unlinked,
  /** The damage gauge is emptied before the addition. */
  heals = 1 << 31,
  /** In the change of a single step, those three bits tell its kind: plain, a doom by its number, healing, or unfit. */
  kinds = halts | unlinked | heals,
  /** The kind of a step that no change can stand for. In a run, these bits mean `seesOut`. */
  unfit = halts | unlinked,
  overflows = (1 << 7) | (1 << 15) | (1 << 22) | (1 << 28),
  needsRulebook = overflows | halts,
  stops = needsRulebook | unlinked,
}

const SESSION_BITS = bitsOf(Gauge.session);
const SESSION_OVERFLOW = showing(spanOf(Gauge.session), Gauge.session);
const DAMAGE_BITS = showing(spanOf(Gauge.damage) - 1, Gauge.damage);

/** The gauges after a run of steps whose total effect is `change`. */
export function advance(gauges: number, change: number): number {
  return ((gauges & ~((change >> 31) & DAMAGE_BITS)) + change) | 0;
}

/**
 * 0 if a run has just seen a campaign out, and no gauge overflowed before its last step. Any that did must cut the run,
 * however it would have ended, or the lucky would keep their draws while the unlucky drew again.
 */
export function unlessSeenOut(gauges: number): number {
  return (gauges & (Flag.stops | SESSION_BITS)) ^ (Flag.seesOut | SESSION_OVERFLOW);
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
function bitsOf(gauge: Gauge): number {
  return showing(2 * spanOf(gauge) - 1, gauge);
}

/** What one step adds to the gauges. */
export function changeOf(outcome: Outcome): number {
  if (TRACKS.some((track) => outcome[track] >= spanOf(GAUGES[track]))) return Flag.unfit;
  const doom = outcome.lost ? (DOOMS.indexOf(outcome.lost) + 1) * Flag.halts : 0;
  return doom + sum(TRACKS.map((track) => showing(outcome[track], GAUGES[track])));
}

const CHANGED = Int32Array.from({ length: 16 }, (_, overflows) =>
  Object.values(GAUGES).reduce(
    (bits, gauge, bit) => (overflows & (1 << bit) ? bits | bitsOf(gauge) : bits),
    Flag.kinds,
  ),
);

/** Given the gauges plus a step's change: the bits of its kind, and of each gauge that it overflows or empties. */
export function gaugesChangedBy(total: number): number {
  const overflows = ((total >> 7) & 1) | ((total >> 14) & 2) | ((total >> 20) & 4) | ((total >> 25) & 8);
  return CHANGED[overflows | ((total >>> 29) & 4)];
}
