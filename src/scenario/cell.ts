import type { Setup } from "../rules/setup.ts";
import type { Variant } from "../rules/vocabulary.ts";

/** The value of each swept path, in the order swept. Empty without a sweep. */
export type Point = Record<string, unknown>;

export interface CellName {
  variant: Variant;
  build: string;
  strategy: string;
  point: Point;
}

/** One variant, build and strategy at one sweep point, checked and ready to play. */
export interface Cell extends CellName {
  setup: Setup;
  /** The scenario's, unless swept. */
  trials: number;
  seed: number;
}

export interface ForbiddenCell extends CellName {
  reason: string;
}

/** A swept or set value as it would be typed after `PATH=`. */
export function formatValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function pointLabel(point: Point): string {
  return Object.entries(point)
    .map(([path, value]) => `${path}=${formatValue(value)}`)
    .join(", ");
}

/** "port / acolyte / careful", then the sweep point if there is one. */
export function cellLabel({ variant, build, strategy, point }: CellName): string {
  const at = pointLabel(point);
  return `${variant} / ${build} / ${strategy}${at && ` (${at})`}`;
}

/** Equal for the same cell in two scenarios, and for no other. */
export function cellKey({ variant, build, strategy, point }: CellName): string {
  return JSON.stringify([variant, build, strategy, Object.entries(point).sort(([a], [b]) => (a < b ? -1 : 1))]);
}
