// The sampler's arrays. A thread plays one cell at a time, so it needs one set, and an array that is never replaced is
// compiled into the code that reads it, which halves the cost of a draw. Only the part in use takes up memory.

export const MOST_NODES = 2_000_000;
/** Campaigns played side by side, so that the processor always has independent work while it waits for memory. */
export const LANES = 256;

/** A run of steps is a node: a record of four words in each of two arrays, and known by where those begin. */
export const NODE_SIZE = 4;

/** Views of one array of records, so that `field[node]` reads a node's field and its fields share a cache line. */
function fieldsOfNodes(): Int32Array[] {
  const words = new Int32Array((MOST_NODES + 1) * NODE_SIZE);
  // Of one length, so that one bounds check serves all four.
  return [0, 1, 2, 3].map((field) => words.subarray(field, field + MOST_NODES * NODE_SIZE + 1));
}

/**
 * What the kernel reads of a node: the chance of keeping its column, above the bits to flip for its alias; what the run
 * adds to the gauges; the table that follows; and how often it was drawn.
 */
export const [splits, changes, nextTables, hits] = fieldsOfNodes();

/**
 * What traces a run back when a campaign stops in it: its last step; the place which that leaves; what the run adds
 * before that step; and the shortest beginning of the run that adds as much as that.
 */
export const [lastSteps, lastPlaces, changesBefore, earlierNodes] = fieldsOfNodes();

/** By node / NODE_SIZE: the run without its last step, and what is left of its column's chance below its split. */
export const parents = new Int32Array(MOST_NODES + 1);
export const remainders = new Float64Array(MOST_NODES + 1);

/** By lane: its gauges and its next table, then the node that it last drew and its gauges before that. */
export const [laneGauges, laneTables, laneNodes, laneGaugesBefore] = [0, 1, 2, 3].map(() => new Int32Array(LANES + 1));

/** The lanes that need attention after a pass of the kernel. */
export const stoppedLanes = new Int32Array(LANES + 1);

/** A random word's top bits pick a column, and its low bits decide between that column and its alias. */
export enum Bits {
  column = 12,
  mostColumns = 1 << column,
  splitRange = 1 << (32 - column),
  /** A table's handle is its first node, above the shift that turns a word into one of its columns. */
  shift = 5,
  /** NODE_SIZE, as a shift. */
  node = 2,
}
