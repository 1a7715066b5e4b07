// The sampler's arrays. A thread plays one cell at a time, so it needs one set, and an array that is never replaced is
// compiled into the code that reads it, which halves the cost of a draw. Only the part in use takes up memory.

export const MOST_NODES = 2_000_000;
export const MOST_ZONES = 100_000;
/** Campaigns played side by side, so that the processor always has independent work while it waits for memory. */
export const LANES = 512;

/** A run of steps is a node. It has two records of four words, and is known by where they begin. */
export const NODE_SIZE = 4;

/** Views in which `field[at]` is one word of the record at `at`. All are as long, so one bounds check serves them. */
export function recordsOf(count: number): Int32Array[] {
  const words = new Int32Array((count + 1) * NODE_SIZE);
  return [0, 1, 2, 3].map((word) => words.subarray(word, word + count * NODE_SIZE + 1));
}

/** Where the record of a pair of keys begins, among 2 ** `bits` of them. */
export function recordAt(first: number, second: number, bits: number): number {
  return (Math.imul(second ^ Math.imul(first, 0x2545f491), 0x9e3779b1) >>> (32 - bits)) << Bits.node;
}

/**
 * What every draw reads: the distance to the column's alias above the chance of keeping the column, what the run adds
 * to the gauges, the table that follows, and how often the run was drawn.
 */
export const [splits, changes, nextTables, hits] = recordsOf(MOST_NODES);
/**
 * What a stop reads: the run's last step, the spot that it leads to, what the run adds before that step, and the
 * shortest beginning of the run that adds as much.
 */
export const [lastSteps, nextSpots, changesBefore, earlierNodes] = recordsOf(MOST_NODES);

/** By node / NODE_SIZE: the run without its last step (or ~ the number of a junction), and the place which that step leaves. */
export const [parents, lastPlaces] = [new Int32Array(MOST_NODES + 1), new Int32Array(MOST_NODES + 1)];
/** By node / NODE_SIZE: what is left of its column's chance below its split. */
export const remainders = new Float64Array(MOST_NODES + 1);

/** In `nextSpots`: the last step is a rare one, which has yet to be drawn. */
export const RARE = -1;

/** By step: its kind above what it adds to the gauges. */
export const stepChanges = new Int32Array(MOST_NODES);
/** By zone. */
export const zoneRegimes = new Int32Array(2 * MOST_ZONES);

/** As many again are spare, for campaigns that wait to begin. */
export function byLane(): Int32Array {
  return new Int32Array(2 * LANES);
}

/** Where each lane's campaign stands. */
export const [laneGauges, laneZones, laneTables] = [byLane(), byLane(), byLane()];
/** The node that it last drew, and its gauges before that. */
export const [laneNodes, laneGaugesBefore] = [byLane(), byLane()];

/** By stop: the lane that needs attention, its run once cut, and its gauges before that run's last step. */
export const [stopLanes, stopNodes, stopGauges] = [byLane(), byLane(), byLane()];

/** A random word's top bits pick a column, and its low bits decide between that column and its alias. */
export enum Bits {
  mostColumns = 1 << 12,
  /** A tie on these is broken with more. Ties must not be so rare that V8 compiles the kernel without having seen one. */
  split = 12,
  splitRange = 1 << split,
  /** A table's handle is its first node, above the shift that turns a word into one of its columns. */
  shift = 5,
  /** NODE_SIZE, as a shift. */
  node = 2,
}
