import { readFileSync, writeFileSync } from "node:fs";
import { create, type Font } from "fontkit";

/** The characters of a bundled font, grouped by their width in hundredths of an em, rounded up. */
function widthsOf(file: string): Record<string, string> {
  const font = create(readFileSync(`assets/fonts/${file}`)) as Font;
  const printable = font.characterSet.filter((code) => !/[\p{C}\p{Zl}\p{Zp}]/u.test(String.fromCodePoint(code)));
  const groups = Map.groupBy(printable, (code) =>
    Math.ceil((100 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm),
  );
  return Object.fromEntries([...groups].map(([width, codes]) => [width, String.fromCodePoint(...codes)]));
}

const widths = { normal: widthsOf("Arimo-Regular.ttf"), bold: widthsOf("Arimo-Bold.ttf") };
writeFileSync("src/report/charts/font-widths.json", `${JSON.stringify(widths, null, 2)}\n`);
