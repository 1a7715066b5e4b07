import { clamp, range } from "../../../common/collections.ts";
import { project } from "./scales.ts";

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
/** How many free places a label tries before it puts up with crossing a line. */
const NEARBY = 24;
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

type Point = Spot & { labelWidth: number };
type Frame = Pick<Box, "width" | "height">;

/**
 * A box for each point's label, as near as it can go without covering a point or another label, and if possible
 * clear of the paths and of the lines that lead to labels. Undefined where there is no room.
 */
export function placeLabels(points: readonly Point[], frame: Frame, paths: readonly Spot[][]): (Box | undefined)[] {
  const dots = points.map((point) => around(point, POINT_SIZE));
  const labels: Box[] = [];
  const lines = paths.flatMap(boxesAlong);
  return points.map((point) => {
    const strangers = points.filter(({ x, y }) => Math.hypot(x - point.x, y - point.y) > POINT_SIZE / 2);
    // A label with no line to its point must not sit as close to another.
    const isPlain = (box: Box): boolean => !!leaderEnd(point, box) || strangers.every((other) => leaderEnd(other, box));
    const leaderOf = (box: Box): Box[] => boxesAlong([point, leaderEnd(point, box) ?? point]);
    const free = candidates(point, frame).filter((box) => isClear(box, dots) && isClear(box, labels) && isPlain(box));
    const tidy = (box: Box): boolean => isClear(box, lines) && leaderOf(box).every((part) => isClear(part, labels));
    const box = free.slice(0, NEARBY).find(tidy) ?? free.at(0);
    if (box) {
      labels.push({ ...box, x: box.x - 3, width: box.width + 6 });
      lines.push(...leaderOf(box));
    }
    return box;
  });
}

/** Nearest first. */
function candidates({ x, y, labelWidth: width }: Point, frame: Frame): Box[] {
  const distances = range(0, (2 * frame.height) / LABEL_HEIGHT).map((ring) => NEAREST + (ring * LABEL_HEIGHT) / 2);
  return distances.flatMap((distance) =>
    DIRECTIONS.map(([across, down]) => ({
      x: clamp(x + across * distance + ((across - 1) * width) / 2, 3, frame.width - width),
      y: clamp(y + down * distance + ((down - 1) * LABEL_HEIGHT) / 2, 0, frame.height - LABEL_HEIGHT),
      width,
      height: LABEL_HEIGHT,
    })),
  );
}

function around({ x, y }: Spot, size: number): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

/** Small boxes on a path, close enough together that no label slips between them. */
function boxesAlong(path: readonly Spot[]): Box[] {
  return path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / NEAREST);
    return range(1, count).map((step) =>
      around({ x: project(step, [0, count], [from.x, to.x]), y: project(step, [0, count], [from.y, to.y]) }, 2),
    );
  });
}

function isClear(a: Box, others: readonly Box[]): boolean {
  return others.every(
    (b) => a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height,
  );
}

/** The point of a box nearest to a spot, if the two are far enough apart to need a line between them. */
export function leaderEnd(spot: Spot, box: Box): Spot | undefined {
  const end = { x: clamp(spot.x, box.x - 2, box.x + box.width + 2), y: clamp(spot.y, box.y, box.y + box.height) };
  return Math.hypot(end.x - spot.x, end.y - spot.y) > NEAREST + 4 ? end : undefined;
}
