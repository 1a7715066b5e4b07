import { own, unique } from "../../common/collections.ts";
import { sizeOfChange, toleranceAt } from "../changes/size.ts";
import { mapValues, sameTree, type TreeChange, treeChanges } from "../changes/tree.ts";
import { type Baseline, type Figure, type Odds, SECTIONS, type Section } from "./format.ts";

/** A cell or a single roll, as a baseline files it. */
export interface Subject {
  section: Section;
  label: string;
}

export interface Move extends Subject {
  metric: string;
  before: Figure;
  after: Figure;
}

/** How a scenario differs from its baseline. */
export interface Drift {
  inputs: TreeChange[];
  appeared: Subject[];
  vanished: Subject[];
  /** Largest first. */
  moves: Move[];
}

export function driftFrom(old: Baseline, fresh: Baseline): Drift {
  const moves = SECTIONS.flatMap((section) =>
    Object.entries(fresh[section]).flatMap(([label, odds]) =>
      movesBetween(own(old[section], label) ?? odds, odds, { section, label }),
    ),
  );
  const sized = moves.map((move) => ({ move, size: sizeOfMove(move) }));
  return {
    inputs: treeChanges(old.inputs, fresh.inputs),
    appeared: onlyIn(fresh, old),
    vanished: onlyIn(old, fresh),
    moves: sized.sort((a, b) => b.size - a.size).map(({ move }) => move),
  };
}

export function hasDrifted({ inputs, appeared, vanished, moves }: Drift): boolean {
  return inputs.length + appeared.length + vanished.length + moves.length > 0;
}

/** The fresh baseline, but with each old value that is still good, so that an update rewrites only what moved. */
export function keepingUnmoved(old: Baseline, fresh: Baseline): Baseline {
  const sameInputs = sameTree(old.inputs, fresh.inputs);
  const merge = (section: Section): Record<string, Odds> =>
    mapValues(fresh[section], (odds, label) => {
      const was = own(old[section], label);
      // A sampled margin vouches only for the inputs that it was drawn under.
      const isReusable = was && (was.sampled || odds.sampled ? sameInputs && odds.sampled : true);
      return isReusable ? mergeOdds(was, odds) : odds;
    });
  return { ...fresh, campaigns: merge("campaigns"), rolls: merge("rolls") };
}

export function figureParts(figure: Figure): [value: number, margin: number] {
  return typeof figure === "number" ? [figure, 0] : figure;
}

function mergeOdds(old: Odds, fresh: Odds): Odds {
  const moved = movedMetrics(old, fresh);
  if (moved.length === 0) return old;
  const replaced = Object.fromEntries(moved.map((metric) => [metric, fresh.metrics[metric]]));
  return { ...fresh, metrics: { ...old.metrics, ...replaced } };
}

function onlyIn(one: Baseline, other: Baseline): Subject[] {
  return SECTIONS.flatMap((section) =>
    Object.keys(one[section])
      .filter((label) => !own(other[section], label))
      .map((label) => ({ section, label })),
  );
}

function movesBetween(old: Odds, fresh: Odds, subject: Subject): Move[] {
  return movedMetrics(old, fresh).map((metric) => ({
    ...subject,
    metric,
    before: old.metrics[metric] ?? 0,
    after: fresh.metrics[metric] ?? 0,
  }));
}

function movedMetrics(old: Odds, fresh: Odds): string[] {
  return unique([...Object.keys(fresh.metrics), ...Object.keys(old.metrics)]).filter((metric) => {
    const [before, oldMargin] = figureParts(old.metrics[metric] ?? 0);
    const [after, freshMargin] = figureParts(fresh.metrics[metric] ?? 0);
    return Math.abs(after - before) > oldMargin + freshMargin + toleranceAt(after);
  });
}

function sizeOfMove({ metric, before, after }: Move): number {
  return sizeOfChange(metric, figureParts(before)[0], figureParts(after)[0]);
}
