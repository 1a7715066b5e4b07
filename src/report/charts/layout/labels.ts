import { clamp, range } from "../../../common/collections.ts";

export interface Spot {
  x: number;
  y: number;
}

export interface Box extends Spot {
  width: number;
  height: number;
}

export const LABEL_HEIGHT = 14;

/** Heights for labels that want these ones, pushed apart and kept between 0 and `room`. */
export function dodge(wanted: readonly number[], room: number): number[] {
  const order = range(0, wanted.length - 1).sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let floor = 0;
  for (const index of order) {
    placed[index] = Math.max(placed[index], floor);
    floor = placed[index] + LABEL_HEIGHT;
  }
  let ceiling = room;
  for (const index of order.reverse()) {
    placed[index] = Math.min(placed[index], ceiling);
    ceiling = placed[index] - LABEL_HEIGHT;
  }
  return placed;
}

const POINT_SIZE = 12;
const NEAREST = 9;
/** Right, left, above, below, then the corners. */
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * A box for each point's label, as near as it can go without covering a point, an obstacle or another label.
 * Undefined where there is no room.
 */
export function placeLabels(
  points: readonly (Spot & { labelWidth: number })[],
  frame: { width: number; height: number },
  obstacles: readonly Spot[] = [],
): (Box | undefined)[] {
  const taken = [...points, ...obstacles].map(
    ({ x, y }): Box => ({ x: x - POINT_SIZE / 2, y: y - POINT_SIZE / 2, width: POINT_SIZE, height: POINT_SIZE }),
  );
  return points.map((point) => {
    const strangers = points.filter(({ x, y }) => Math.hypot(x - point.x, y - point.y) > POINT_SIZE / 2);
    for (const box of candidates(point, frame)) {
      if (taken.some((other) => overlap(box, other))) continue;
      // A label with no line to its point must not sit as close to another.
      if (!leaderEnd(point, box) && strangers.some((other) => !leaderEnd(other, box))) continue;
      taken.push({ ...box, x: box.x - 3, width: box.width + 6 });
      return box;
    }
    return undefined;
  });
}

function* candidates(point: Spot & { labelWidth: number }, frame: { width: number; height: number }): Generator<Box> {
  const width = point.labelWidth;
  for (let distance = NEAREST; distance < frame.height; distance += LABEL_HEIGHT / 2) {
    for (const [across, down] of DIRECTIONS) {
      const x = point.x + across * distance + ((across - 1) * width) / 2;
      const y = point.y + down * distance + ((down - 1) * LABEL_HEIGHT) / 2;
      yield {
        x: clamp(x, 3, frame.width - width),
        y: clamp(y, 0, frame.height - LABEL_HEIGHT),
        width,
        height: LABEL_HEIGHT,
      };
    }
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The point of a box nearest to a spot, if the two are far enough apart to need a line between them. */
export function leaderEnd(spot: Spot, box: Box): Spot | undefined {
  const end = { x: clamp(spot.x, box.x - 2, box.x + box.width + 2), y: clamp(spot.y, box.y, box.y + box.height) };
  return Math.hypot(end.x - spot.x, end.y - spot.y) > NEAREST + 4 ? end : undefined;
}
