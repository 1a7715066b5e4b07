import { blend, firstLayer, secondLayer, TAPS_AT_ONCE, type Taps, workRow } from "../exact/blend.ts";
import type { Site } from "../exact/sites.ts";
import { Layer } from "./layer.ts";
import type { Menu, Option } from "./options.ts";
import type { Problem } from "./problem.ts";

/** Something summed over a campaign. */
export interface Figure {
  /** What an option adds to it at once. */
  of(option: Option): number;
  onDeath: number;
}

/** A state whose options are to be valued on the way. */
export interface Probe {
  site: Site;
  corruption: number;
  insanity: number;
  /** Filled in: by action, the best score that can follow it. */
  scores: number[];
}

/** A bolder option is taken only if it is better by more than rounding. */
const TIE = 1e-12;

/**
 * Backward induction: plays to make the first figure as large as can be, and returns each figure under that play.
 * Only two layers are ever held.
 */
export function optimise(
  problem: Problem,
  figures: readonly Figure[],
  probesAt: (time: number) => readonly Probe[],
  onProgress: (share: number) => void,
): number[] {
  const { beats, memory } = problem;
  const onDeath = figures.map((figure) => figure.onDeath);
  const size = beats.reduce((most, _, time) => Math.max(most, new Layer(problem, time, onDeath).size), 0);
  memory.foresee(2 * size * Float64Array.BYTES_PER_ELEMENT);
  const step = new BackwardStep(problem, figures, size);
  for (let time = beats.length - 2; time >= 0; time--) {
    step.moveTo(time);
    for (const probe of probesAt(time)) step.value(probe);
    step.solve();
    onProgress(1 - time / (beats.length - 1));
  }
  return figures.map((_, plane) => step.values[plane * step.layer.planeSize]);
}

class BackwardStep {
  layer: Layer;
  values: Float64Array;
  private next: Layer;
  private nextValues: Float64Array;
  private time: number;
  /** By site id: where a state that leaves this beat is found in the next layer. */
  private starts: number[] = [];
  private readonly best: Float64Array;
  private readonly chosen: Int32Array;

  constructor(
    private readonly problem: Problem,
    private readonly figures: readonly Figure[],
    size: number,
  ) {
    this.time = problem.beats.length - 1;
    this.layer = this.next = this.layerAt(this.time);
    [this.values, this.nextValues] = [firstLayer, secondLayer].map((room) =>
      size <= room.length ? room.fill(0, 0, size) : new Float64Array(size),
    );
    this.best = new Float64Array(problem.corruption.limit);
    this.chosen = new Int32Array(problem.corruption.limit);
  }

  moveTo(time: number): void {
    this.layer.fillMargins(this.values);
    [this.next, this.layer] = [this.layer, this.layerAt(time)];
    [this.nextValues, this.values] = [this.values, this.nextValues];
    this.time = time;
    this.starts = [];
  }

  solve(): void {
    const { sites, menus } = this.problem.beats[this.time];
    for (const [index, site] of sites.entries()) {
      const taps = menus[index].options.map((option) => this.tapsOf(option));
      for (let row = 0; row < this.layer.rows; row++) this.solveRow(site, menus[index], taps, row);
    }
  }

  value(probe: Probe): void {
    const { sites, menus } = this.problem.beats[this.time];
    const { options, optionOf } = menus[sites.indexOf(probe.site)];
    const row = Math.min(probe.insanity, this.layer.rows - 1);
    const column = Math.min(probe.corruption, this.layer.columns - 1);
    const scores = options.map((option) => {
      this.evaluate(column, column + 1, option, this.tapsOf(option), 0, row);
      return workRow[column];
    });
    probe.scores = optionOf.map((option) => scores[option ?? 0]);
  }

  private solveRow(site: Site, { options }: Menu, taps: readonly Taps[], row: number): void {
    const { best, chosen } = this;
    const { columns } = this.layer;
    for (let option = 0; option < options.length; option++) {
      this.evaluate(0, columns, options[option], taps[option], 0, row);
      for (let column = 0; column < columns; column++) {
        if (option > 0 && workRow[column] <= best[column] + TIE) continue;
        best[column] = workRow[column];
        chosen[column] = option;
      }
    }
    this.store(best, site, 0, row);

    for (let plane = 1; plane < this.figures.length; plane++) {
      for (let first = 0, end = 1; first < columns; first = end++) {
        while (end < columns && chosen[end] === chosen[first]) end++;
        this.evaluate(first, end, options[chosen[first]], taps[chosen[first]], plane, row);
      }
      this.store(workRow, site, plane, row);
    }
  }

  /** Leaves an option's values for these columns in the work row. */
  private evaluate(first: number, end: number, option: Option, taps: Taps, plane: number, row: number): void {
    const figure = this.figures[plane];
    const origin = plane * this.next.planeSize + row * this.next.stride;
    const atOnce = figure.of(option) + option.death * figure.onDeath;
    for (let column = first; column < end; column++) workRow[column] = atOnce;
    for (let tap = 0; tap < taps.weights.length; tap += TAPS_AT_ONCE)
      blend(first, end, this.nextValues, origin, taps, tap);
  }

  /** Writes a row's values, mixed with those of the need not arising. */
  private store(ifArisen: Float64Array, site: Site, plane: number, row: number): void {
    const { layer, next, values, nextValues } = this;
    const { chance } = this.problem.beats[this.time];
    const to = layer.startOf(site) + plane * layer.planeSize + row * layer.stride;
    const unmoved = this.startOf(site) + plane * next.planeSize + row * next.stride;
    for (let column = 0; column < layer.columns; column++) {
      values[to + column] = chance * ifArisen[column] + (1 - chance) * nextValues[unmoved + column];
    }
  }

  private tapsOf({ paths }: Option): Taps {
    const { corruption, insanity } = this.problem;
    const length = Math.ceil(paths.length / TAPS_AT_ONCE) * TAPS_AT_ONCE;
    const taps: Taps = { offsets: new Int32Array(length), weights: new Float64Array(length) };
    for (const [tap, path] of paths.entries()) {
      const down = Math.min(path.insanity, insanity.largestStep);
      const across = Math.min(path.corruption, corruption.largestStep);
      taps.offsets[tap] = this.startOf(path.to) + down * this.next.stride + across;
      taps.weights[tap] = path.probability;
    }
    return taps;
  }

  private startOf(site: Site): number {
    this.starts[site.id] ??= this.next.startOf(this.problem.beats[this.time].carry(site));
    return this.starts[site.id];
  }

  private layerAt(time: number): Layer {
    return new Layer(
      this.problem,
      time,
      this.figures.map((figure) => figure.onDeath),
    );
  }
}
