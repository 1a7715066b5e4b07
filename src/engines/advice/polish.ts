import { sum } from "../../common/collections.ts";
import { MOST_COMPARISONS } from "./best-bounds.ts";
import { type Bound, type Box, isYesOrNo, lengthOf, OPEN, withBound } from "./boxes.ts";
import type { Candidate, Judge } from "./judge.ts";

const MOST_CANDIDATES = 250;
const MOST_WORK = 3e9;

/** Tries small edits, scored exactly, and keeps each that raises `merit`, until none does or the budget is spent. */
export function polish(
  judge: Judge,
  start: Candidate,
  actions: readonly number[],
  merit: (candidate: Candidate) => number,
): void {
  const [candidateLimit, workLimit] = [judge.candidates.size + MOST_CANDIDATES, judge.work + MOST_WORK];
  let best = start;
  let edits = editsOf(best.boxes, actions);
  // The round goes on from the edit that last helped, since it often helps again.
  for (let edit = 0, fruitless = 0; fruitless < edits.length;) {
    if (judge.candidates.size >= candidateLimit || judge.work >= workLimit) return;
    const candidate = judge.judge(edits[edit % edits.length]);
    if (merit(candidate) > merit(best)) {
      best = candidate;
      edits = editsOf(best.boxes, actions);
      fruitless = 0;
    } else {
      edit++;
      fruitless++;
    }
  }
}

function editsOf(boxes: readonly Box[], actions: readonly number[]): Box[][] {
  const conditional = boxes.slice(0, -1);
  const replacing = (line: number, others: Box[]): Box[][] => others.map((other) => boxes.with(line, other));
  return [
    ...conditional.map((_, line) => boxes.toSpliced(line, 1)),
    ...conditional.flatMap((box, line) => replacing(line, reshapings(box))),
    ...boxes.flatMap((box, line) => {
      const neighbours = actions.filter((_, index) => Math.abs(index - actions.indexOf(box.action)) === 1);
      return replacing(
        line,
        neighbours.map((action) => ({ ...box, action })),
      );
    }),
  ];
}

function reshapings(box: Box): Box[] {
  const lateOnly: Bound[] = box.bounds.some(({ feature }) => feature === "session")
    ? []
    : [{ feature: "session", low: 2, high: OPEN }];
  return [...box.bounds.flatMap(nudgesOf), ...lateOnly]
    .map((bound) => withBound(box, bound))
    .filter(({ bounds }) => sum(bounds.map(lengthOf)) <= MOST_COMPARISONS);
}

function nudgesOf(bound: Bound): Bound[] {
  const { feature, low, high } = bound;
  const removed = { feature, low: 0, high: OPEN };
  if (isYesOrNo(feature)) return [removed];
  const steps = feature === "corruption" || feature === "insanity" ? [2, -2] : [1, -1];
  const nudged = steps.flatMap((step) => [
    ...(low > 0 ? [{ ...bound, low: Math.max(0, low + step) }] : []),
    ...(high < OPEN ? [{ ...bound, high: high + step }] : []),
  ]);
  return [removed, ...nudged.filter((other) => other.low <= other.high)];
}
