// A campaign's corruption, insanity, damage and session are four gauges in one 32-bit word. Each is set so that it
// overflows into the bit above it just when its value reaches something that matters: a limit, a threshold in the
// strategy, an advance, the end. One addition then moves all four, and one test tells whether to consult the rulebook.

/** Each gauge's bits. A longer way than a gauge can count is covered in stages, by stopping to set it again. */
export enum Gauge {
  corruption = 0x7f,
  insanity = 0x7f << 8,
  damage = 0x3f << 16,
  session = 0x1f << 23,
}

export enum Flag {
  /** The last step of the run is one that only the rulebook can play. */
  halts = 1 << 29,
  /** The table that follows has not been looked up yet. */
  unlinked = 1 << 30,
  /** The damage gauge is emptied before the addition. */
  heals = 1 << 31,
  overflows = (1 << 7) | (1 << 15) | (1 << 22) | (1 << 28),
  needsRulebook = overflows | halts,
  stops = needsRulebook | unlinked,
}

/** The gauges after a run of steps whose total effect is `change`. */
export function advance(gauges: number, change: number): number {
  return ((gauges & ~((change >> 31) & Gauge.damage)) + change) | 0;
}

function shiftOf(gauge: Gauge): number {
  return 31 - Math.clz32(gauge & -gauge);
}

export function reading(gauges: number, gauge: Gauge): number {
  return (gauges & gauge) >> shiftOf(gauge);
}

/** The word in which a gauge shows this much. */
export function showing(amount: number, gauge: Gauge): number {
  return amount << shiftOf(gauge);
}

/** How far a gauge can count before it overflows. */
export function spanOf(gauge: Gauge): number {
  return reading(gauge, gauge) + 1;
}
