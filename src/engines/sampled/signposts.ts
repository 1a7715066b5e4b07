import { recordAt, recordsOf } from "./memory.ts";

// The tables of the places that stopped campaigns have lately been sent to, by a hash of each place. Finding a place
// itself takes several reads from all over the heap. Forgetting one costs time, and never changes a result.

const SLOT_BITS = 14;
const [regimes, stances, positions, tables] = recordsOf(1 << SLOT_BITS);

export function forgetSignposts(): void {
  regimes.fill(-1);
}

/** The handle of a place's table, or 0 if it is not remembered. */
export function recallTable(regime: number, stance: number, position: number): number {
  const slot = slotOf(regime, stance, position);
  const differences = (regimes[slot] ^ regime) | (stances[slot] ^ stance) | (positions[slot] ^ position);
  return differences === 0 ? tables[slot] : 0;
}

export function rememberTable(regime: number, stance: number, position: number, table: number): void {
  const slot = slotOf(regime, stance, position);
  regimes[slot] = regime;
  stances[slot] = stance;
  positions[slot] = position;
  tables[slot] = table;
}

function slotOf(regime: number, stance: number, position: number): number {
  return recordAt(position + Math.imul(regime, 0x2545f491) + Math.imul(stance, 0x61c88647), SLOT_BITS);
}
