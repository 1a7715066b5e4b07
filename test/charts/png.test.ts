import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { packagePath } from "../../src/node/package-files.ts";
import { toPng } from "../../src/node/png.ts";
import { textWidth } from "../../src/report/charts/text.ts";
import { FONT } from "../../src/report/charts/theme.ts";

const svgOf = (text, weight = "normal") =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="40"><text y="30" font-family="${FONT}" font-size="20" font-weight="${weight}">${text}</text></svg>`;

test("a PNG is twice its SVG's size, and holds its text", async () => {
  const png = Buffer.from(await toPng(svgOf("Push")));
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1800, 80]);
  expect(png.equals(await toPng(svgOf("")))).toBe(false);
  expect(png.equals(await toPng(svgOf("Push", "bold")))).toBe(false);
});

test.each(["normal", "bold"])("listed %s widths are those of the bundled font", (weight) => {
  const text = "Illuminated WARP · 12.5% Псайкер ψ†";
  const font = { fontDirs: [packagePath("assets", "fonts")], loadSystemFonts: false };
  const drawn = new Resvg(svgOf(text, weight), { font }).getBBox().width;
  const listed = textWidth(text, { size: 20, bold: weight === "bold" });
  expect(listed / drawn).toBeGreaterThanOrEqual(1);
  expect(listed / drawn).toBeLessThan(1.04);
});
