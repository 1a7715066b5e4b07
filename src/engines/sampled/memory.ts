// The sampler's arrays. A thread plays one cell at a time, so it needs one set, and an array that is never replaced is
// compiled into the code that reads it, which halves the cost of a draw. Only the part in use takes up memory.

export const MOST_NODES = 2_000_000;
export const MOST_ZONES = 100_000;
/** Campaigns played side by side, so that the processor always has independent work while it waits for memory. */
export const LANES = 256;

/** A run of steps is a node: a record of eight words, known by where it begins. */
export const NODE_SIZE = 8;

const records = new Int32Array((MOST_NODES + 1) * NODE_SIZE);

/** A view in which `field[node]` is one word of a node's record. All are as long, so one bounds check serves them. */
function field(word: number): Int32Array {
  return records.subarray(word, word + MOST_NODES * NODE_SIZE + 1);
}

/** The chance of keeping this column, above the bits to flip for its alias. */
export const splits = field(0);
/** What the run adds to the gauges. */
export const changes = field(1);
export const nextTables = field(2);
export const hits = field(3);
/** The run's last step, the place which that leaves, and what the run adds before it. */
export const lastSteps = field(4);
export const lastPlaces = field(5);
export const changesBefore = field(6);
/** The shortest beginning of the run that adds as much as `changesBefore`. */
export const earlierNodes = field(7);

/** By node / NODE_SIZE: the run without its last step, and what is left of its column's chance below its split. */
export const parents = new Int32Array(MOST_NODES + 1);
export const remainders = new Float64Array(MOST_NODES + 1);

/** By step: its kind, and what it adds to the gauges. */
export const stepChanges = new Int32Array(MOST_NODES);

export function byLane(): Int32Array {
  return new Int32Array(LANES + 1);
}

/** Where each lane's campaign stands. */
export const [laneGauges, laneZones, laneTables] = [byLane(), byLane(), byLane()];
/** The node that it last drew, and its gauges before that. */
export const [laneNodes, laneGaugesBefore] = [byLane(), byLane()];

/** By stop: the lane that needs attention, its run once cut, and its gauges before that run's last step. */
export const [stopLanes, stopNodes, stopGauges] = [byLane(), byLane(), byLane()];
/** That step, and the zone that it leads to. */
export const [stopSteps, stopZones] = [byLane(), byLane()];

/** A random word's top bits pick a column, and its low bits decide between that column and its alias. */
export enum Bits {
  column = 12,
  mostColumns = 1 << column,
  splitRange = 1 << (32 - column),
  /** A table's handle is its first node, above the shift that turns a word into one of its columns. */
  shift = 5,
  /** NODE_SIZE, as a shift. */
  node = 3,
}
