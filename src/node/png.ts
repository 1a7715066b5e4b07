import { fontCovers } from "../report/charts/text.ts";
import { packagePath } from "./package-files.ts";

const FONT_FILES = ["Arimo-Regular.ttf", "Arimo-Bold.ttf"];
/** Twice the SVG's size stays sharp on dense screens. */
const ZOOM = 2;

export async function toPng(svg: string): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const image = await renderAsync(svg, {
    fitTo: { mode: "zoom", value: ZOOM },
    font: {
      fontFiles: FONT_FILES.map((file) => packagePath("assets", "fonts", file)),
      defaultFontFamily: "Arimo",
      // The machine's fonts are slow to load and differ, so they serve only for scripts that Arimo lacks.
      loadSystemFonts: !fontCovers(svg),
    },
  });
  return image.asPng();
}
