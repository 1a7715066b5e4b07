import type { Site } from "../exact/sites.ts";
import type { Problem } from "./problem.ts";

/**
 * What is still to come, from every state at one beat. Each site has a plane for each figure that is followed, and each
 * plane a row for each insanity gain and a column for each corruption gain, with a margin for the beat before to read.
 */
export class Layer {
  readonly rows: number;
  readonly columns: number;
  readonly stride: number;
  readonly planeSize: number;
  readonly size: number;
  private readonly starts = new Map<Site, number>();

  /** `onDeath` is each figure's value for a psyker just lost. */
  constructor(
    private readonly problem: Problem,
    time: number,
    private readonly onDeath: readonly number[],
  ) {
    const { corruption, insanity, beats } = problem;
    const before = Math.max(0, time - 1);
    this.rows = insanity.sizes[time];
    this.columns = corruption.sizes[time];
    this.stride = Math.max(this.columns, corruption.sizes[before] + corruption.largestStep);
    this.planeSize = this.stride * Math.max(this.rows, insanity.sizes[before] + insanity.largestStep);
    const perSite = this.planeSize * onDeath.length;
    for (const [index, site] of beats[time].sites.entries()) this.starts.set(site, index * perSite);
    this.size = this.starts.size * perSite;
  }

  startOf(site: Site): number {
    return this.starts.get(site) as number;
  }

  /** Fills the margins: with death past a limit, and short of one with the nearest value that was worked out. */
  fillMargins(values: Float64Array): void {
    const { rows, columns, stride, planeSize, onDeath } = this;
    const { corruption, insanity } = this.problem;
    const alive = Math.min(stride, corruption.limit);
    for (let plane = 0; plane * planeSize < this.size; plane++) {
      const dead = onDeath[plane % onDeath.length];
      for (let row = 0, at = plane * planeSize; row * stride < planeSize; row++, at += stride) {
        if (row >= insanity.limit) values.fill(dead, at, at + stride);
        else if (row >= rows) values.copyWithin(at, at - stride, at);
        else if (columns < stride)
          values.fill(values[at + columns - 1], at + columns, at + alive).fill(dead, at + alive, at + stride);
      }
    }
  }
}
