// How the sampler's records lie in their typed arrays. These are enums because the bundler folds an enum into the code
// that uses it, where it would turn a constant into a variable to be read on every draw.

/** A run of steps, as the kernel reads it. */
export enum Draw {
  /** The chance of keeping this column, above the bits to flip for its alias. */
  split,
  /** What the run adds to the gauges. */
  change,
  nextTable,
  hits,
  size,
}

/** The same run, at the same index of another array, as it is traced back when a campaign stops in it. */
export enum Trail {
  /** The last step, and the place that it leaves. */
  step,
  from,
  /** What the run adds before that step. */
  changeBefore,
  /** The shortest beginning of the run that adds as much as that. */
  earlier,
}

/** A campaign in play. Each base is the value at which that gauge reads 0. */
export enum Lane {
  gauges,
  table,
  corruptionBase,
  insanityBase,
  damageBase,
  sessionBase,
  fate,
  size = 8,
}

/** A draw after which its lane needs attention. */
export enum Stop {
  lane,
  node,
  gaugesBefore,
  size,
}

/** A random word's top bits pick a column, and its low bits decide between that column and its alias. */
export enum Bits {
  column = 12,
  mostColumns = 1 << column,
  splitRange = 1 << (32 - column),
  /** A table's handle is its first node, above the shift that turns a word into one of its columns. */
  shift = 5,
}
