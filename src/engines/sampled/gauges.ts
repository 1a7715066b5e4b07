// A campaign's corruption, insanity, damage and session are four gauges in one 32-bit word. Each is set so that it
// overflows into its top bit just when its value reaches something that matters: a limit, a threshold in the strategy,
// an advance, the end. One addition then moves all four, and one test tells whether the rulebook must be consulted.

export interface Gauge {
  shift: number;
  /** How far it can count. A longer way is covered in stages, by stopping to set it again. */
  span: number;
}

export const CORRUPTION: Gauge = { shift: 0, span: 128 };
export const INSANITY: Gauge = { shift: 8, span: 128 };
export const DAMAGE: Gauge = { shift: 16, span: 64 };
export const SESSION: Gauge = { shift: 23, span: 32 };

/** The last step of the run is one that only the rulebook can play. */
export const HALTS = 1 << 29;
/** The table that follows has not been looked up yet. */
export const UNLINKED = 1 << 30;
/** The damage gauge is emptied before the addition. */
export const HEALS = 1 << 31;

const OVERFLOWS = [CORRUPTION, INSANITY, DAMAGE, SESSION].reduce((bits, { shift, span }) => bits | (span << shift), 0);
export const NEEDS_RULEBOOK = OVERFLOWS | HALTS;
export const STOPS = NEEDS_RULEBOOK | UNLINKED;
const DAMAGE_BITS = (DAMAGE.span - 1) << DAMAGE.shift;

/** The gauges after a run of steps whose total effect is `change`. */
export function advance(gauges: number, change: number): number {
  return ((gauges & ~((change >> 31) & DAMAGE_BITS)) + change) | 0;
}

export function reading(gauges: number, { shift, span }: Gauge): number {
  return (gauges >> shift) & (span - 1);
}
