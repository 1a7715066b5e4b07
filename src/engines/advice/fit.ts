import { range } from "../../common/collections.ts";
import { bestBounds, type Columns } from "./best-bounds.ts";
import { type Box, type Feature, lengthOf } from "./boxes.ts";
import type { Lesson } from "./lessons.ts";

export const MOST_LINES = 8;
/** Only the actions with most to gain are tried for each new line. */
const ACTIONS_TRIED = 4;

/** Fits a short list of boxes to lessons, so that its total regret is small. */
export class Fitter {
  private readonly columns: Columns;

  /** `price` is the regret that each comparison must save to be worth writing. */
  constructor(
    private readonly lessons: readonly Lesson[],
    features: Feature[],
    private readonly actions: readonly number[],
    private readonly price: number,
  ) {
    const values = features.map((_, index) => Int32Array.from(lessons, (lesson) => lesson.features[index]));
    this.columns = { features, values, sizes: values.map((column) => 1 + column.reduce((a, b) => Math.max(a, b), 0)) };
  }

  /** Adds lines while they pay, then takes each out in turn to see whether a better one takes its place. */
  fit(start: readonly Box[]): Box[] {
    let boxes = this.grow(start);
    for (let line = 0; line < boxes.length - 1; line++) {
      const other = this.grow(boxes.toSpliced(line, 1), [line]);
      if (this.costOf(other) < this.costOf(boxes)) boxes = other;
    }
    return boxes;
  }

  private grow(start: readonly Box[], positions?: number[]): Box[] {
    let boxes = this.withBestActions(start);
    while (boxes.length < MOST_LINES) {
      const owners = this.ownersOf(boxes);
      const offers = [...new Set([...(positions ?? [0]), boxes.length - 1])].flatMap((at) =>
        this.offersAt(boxes, owners, at),
      );
      const best = offers.reduce((a, b) => (b.gain > a.gain ? b : a), { gain: this.price, boxes });
      if (best.boxes === boxes) break;
      boxes = this.withBestActions(best.boxes);
    }
    return boxes;
  }

  private offersAt(boxes: readonly Box[], owners: Int32Array, position: number): { gain: number; boxes: Box[] }[] {
    const reached = Int32Array.from(owners.keys()).filter((lesson) => owners[lesson] >= position);
    const promising = this.actions.map((action) => {
      const gains = new Float64Array(owners.length);
      let promise = 0;
      for (const lesson of reached) {
        const { regrets } = this.lessons[lesson];
        gains[lesson] = regrets[boxes[owners[lesson]].action] - regrets[action];
        promise += Math.max(0, gains[lesson]);
      }
      return { action, gains, promise };
    });
    return promising
      .filter(({ promise }) => promise > this.price)
      .sort((a, b) => b.promise - a.promise)
      .slice(0, ACTIONS_TRIED)
      .map(({ action, gains }) => {
        const { bounds, gain } = bestBounds(
          this.columns,
          reached.filter((lesson) => gains[lesson] !== 0),
          gains,
          this.price,
        );
        return { gain: bounds.length > 0 ? gain : 0, boxes: boxes.toSpliced(position, 0, { bounds, action }) };
      });
  }

  private withBestActions(boxes: readonly Box[]): Box[] {
    const totals = boxes.map(() => new Float64Array(Math.max(...this.actions) + 1));
    this.ownersOf(boxes).forEach((owner, lesson) => {
      for (const action of this.actions) totals[owner][action] += this.lessons[lesson].regrets[action];
    });
    return boxes.map((box, line) => ({
      ...box,
      action: this.actions.reduce(
        (best, action) => (totals[line][action] < totals[line][best] ? action : best),
        box.action,
      ),
    }));
  }

  private costOf(boxes: readonly Box[]): number {
    const comparisons = boxes.flatMap(({ bounds }) => bounds).reduce((total, bound) => total + lengthOf(bound), 0);
    const written = this.price * (comparisons + boxes.length);
    return this.ownersOf(boxes).reduce(
      (total, owner, lesson) => total + this.lessons[lesson].regrets[boxes[owner].action],
      written,
    );
  }

  /** For each lesson, the first box that it falls in. */
  private ownersOf(boxes: readonly Box[]): Int32Array {
    const owners = new Int32Array(this.lessons.length);
    for (const line of range(0, boxes.length - 2)) {
      for (const { feature, low, high } of boxes[line].bounds) {
        const values = this.columns.values[this.columns.features.indexOf(feature)];
        for (let lesson = 0; lesson < owners.length; lesson++) {
          if (owners[lesson] === line && (values[lesson] < low || values[lesson] > high)) owners[lesson]++;
        }
      }
    }
    return owners;
  }
}
