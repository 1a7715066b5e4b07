import type { TreeChange } from "../../analysis/changes/tree.ts";
import type { CellName } from "../../scenario/cell.ts";

export function inputChangeJson({ path, before, after }: TreeChange): object {
  return { path: path.join("."), before: before ?? null, after: after ?? null };
}

export function cellJson({ variant, build, strategy, point }: CellName): object {
  return { variant, build, strategy, ...(Object.keys(point).length > 0 && { point }) };
}
