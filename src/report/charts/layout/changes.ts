import { describeMetric } from "../../../metrics/catalogue.ts";
import type { Unit } from "../../estimates.ts";
import { COLOURS, type Layer } from "../theme.ts";
import { brief } from "../wording.ts";
import { asIs, largest, measured, type Position, project, roundUp, type Span } from "./scales.ts";

// What the charts of changes share: an axis through zero, and the look of a metric.

const METRIC_COLOURS: [RegExp, string][] = [
  [/^death/, COLOURS.death],
  [/^(delivery|met)/, COLOURS.delivery],
  [/^corruption/, COLOURS.corruption],
  [/^survival/, COLOURS.survival],
  [/^tier\.miss$/, COLOURS.miss],
  [/^tier/, COLOURS.success],
];

export function colourOf(metric: string): string {
  return METRIC_COLOURS.find(([pattern]) => pattern.test(metric))?.[1] ?? COLOURS.phenomenon;
}

export function unitOf(metric: string): Unit {
  return ["mean", "percentile"].includes(describeMetric(metric).kind) ? "mean" : "chance";
}

/** A smaller change, in percentage points or as a mean, is too long to write. */
const FAINTEST = 0.001;

export function signed(change: number, unit: Unit): string {
  const size = Math.abs(change);
  if (size < (unit === "chance" ? FAINTEST / 100 : FAINTEST)) return size === 0 ? "0" : "≈0";
  return `${change < 0 ? "−" : "+"}${brief(size, unit).replace("%", " pts")}`;
}

/** An x channel that holds zero and all these changes, and the layer that marks zero. */
export function changeAxis(
  changes: readonly number[],
  unit: Unit,
  pixels: Span,
): { x(field: string): Position; zero: Layer } {
  const [fall, rise] = [largest(changes.map((change) => -change)), largest(changes)];
  const domain: Span = [fall > 0 ? -roundUp(fall) : 0, rise > 0 || fall === 0 ? roundUp(rise) : 0];
  const x = (field: string): Position => measured(field, { title: null, unit, domain }, pixels, { orient: "bottom" });
  const zero: Layer = {
    data: { values: [{ x: project(0, domain, pixels) }] },
    mark: "rule",
    encoding: { x: asIs("x") },
  };
  return { x, zero };
}
