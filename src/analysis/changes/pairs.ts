import { type Cell, type CellName, cellKey } from "../../scenario/cell.ts";

export type CellPair = [before: Cell, after: Cell];

/** Cells of one name at one sweep point. Where one side sweeps further paths, all its points meet the other's one. */
export function pairCells(before: readonly Cell[], after: readonly Cell[]): CellPair[] {
  const paths = Object.keys(before[0].point);
  const sweepsMore = paths.length > Object.keys(after[0].point).length;
  if (sweepsMore) return pairCells(after, before).map(([fresh, old]) => [old, fresh]);
  const byKey = new Map(before.map((cell) => [cellKey(cell), cell]));
  return after.flatMap((cell): CellPair[] => {
    const point = Object.fromEntries(paths.map((path) => [path, cell.point[path]]));
    const counterpart = byKey.get(cellKey({ ...cell, point }));
    return counterpart ? [[counterpart, cell]] : [];
  });
}

export function nameOfPair([before, { variant, build, strategy, point }]: CellPair): CellName {
  return { variant, build, strategy, point: { ...before.point, ...point } };
}
