import { recordAt, recordsOf } from "./memory.ts";

// The tables of the places that stopped campaigns have lately been sent to, by a hash of each place. Finding a place
// itself takes several reads from all over the heap. Forgetting one costs time, and never changes a result.

const SLOT_BITS = 14;
const [regimes, spots, tables] = recordsOf(1 << SLOT_BITS);

export function forgetSignposts(): void {
  regimes.fill(-1);
}

/** The handle of a place's table, or 0 if it is not remembered. */
export function recallTable(regime: number, spot: number): number {
  const slot = recordAt(regime, spot, SLOT_BITS);
  return regimes[slot] === regime && spots[slot] === spot ? tables[slot] : 0;
}

export function rememberTable(regime: number, spot: number, table: number): void {
  const slot = recordAt(regime, spot, SLOT_BITS);
  regimes[slot] = regime;
  spots[slot] = spot;
  tables[slot] = table;
}
