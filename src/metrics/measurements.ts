/** A value and its interval. An exact value is its own bounds. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

export type Method = "sampled" | "exact";

export interface Measurements {
  method: Method;
  /** Campaigns played. Absent when exact. */
  trials?: number;
  /** By name, in the catalogue's order. A metric that the cell's rules cannot produce is absent. */
  metrics: Record<string, Estimate>;
  /** The probability of each gain, from 0 up to the last that has any. */
  distributions: { corruption: number[]; insanity: number[] };
  /** How often each line of the strategy is taken, per campaign. */
  lines: number[];
  /** The probability that exact solving left out. Absent when sampled. */
  dropped?: number;
}
