import type { View, ViewOptions } from "vega";
import { FONT_FACES } from "./font-faces.ts";
import { textWidth } from "./text.ts";
import type { ChartSpec } from "./theme.ts";

// Vega exports this hook but leaves it out of its types.
declare module "vega" {
  const textMetrics: { width(item: { fontSize?: number; fontWeight?: string | number }, text: unknown): number };
}

/** A live view of a chart. Vega is loaded on first use, and interprets expressions so that no code is evaluated. */
export async function viewOf(spec: ChartSpec, options: ViewOptions = { renderer: "none" }): Promise<View> {
  const [vega, { compile }, { expressionInterpreter }] = await Promise.all([
    import("vega"),
    import("vega-lite"),
    import("vega-interpreter"),
  ]);
  vega.textMetrics.width = ({ fontSize = 11, fontWeight }, text) =>
    textWidth(String(text ?? ""), { size: fontSize, bold: fontWeight === "bold" });
  const dataflow = vega.parse(compile(spec).spec, undefined, { ast: true });
  return new vega.View(dataflow, { ...options, expr: expressionInterpreter });
}

export async function toSvg(spec: ChartSpec): Promise<string> {
  const view = await viewOf(spec);
  const svg = await view.toSVG();
  view.finalize();
  return svg.replace(/<\/svg>$/, `<style>${FONT_FACES}</style></svg>`);
}
