import { LABEL, type Layer } from "../theme.ts";
import { asIs, TOOLTIP } from "./scales.ts";

/** A piece of text, placed in pixels. */
export interface Caption {
  text: string;
  x: number;
  y: number;
  align?: "left" | "center" | "right";
  size?: number;
  bold?: boolean;
  faint?: boolean;
  angle?: number;
  tooltip?: string;
}

/** Draws captions. One layer holds them all, because each layer adds to the time that a chart takes. */
export const CAPTIONS = {
  mark: {
    type: "text",
    baseline: "middle",
    align: { expr: "datum.align || 'left'" },
    angle: { expr: "datum.angle || 0" },
    fontSize: { expr: `datum.size || ${LABEL.size}` },
    fontWeight: { expr: "datum.bold ? 'bold' : 'normal'" },
    opacity: { expr: "datum.faint ? 0.72 : 1" },
    tooltip: { expr: `datum.${TOOLTIP.field}` },
  },
  encoding: { x: asIs("x"), y: asIs("y"), text: { field: "text" } },
} as const satisfies Layer;

export function captionLayer(captions: readonly Caption[]): Layer {
  return { ...CAPTIONS, data: { values: captions } };
}
