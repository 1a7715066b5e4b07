import BOLD from "../../../assets/fonts/Arimo-Bold-Latin.woff2";
import REGULAR from "../../../assets/fonts/Arimo-Regular-Latin.woff2";

/** CSS that carries the font which charts and the sheet are measured for, since a reader's machine may lack it. */
export const FONT_FACES = Object.entries({ normal: REGULAR, bold: BOLD })
  .map(([weight, address]) => `@font-face { font-family: Arimo; font-weight: ${weight}; src: url("${address}"); }`)
  .join("");
