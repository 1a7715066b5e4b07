import type { JSX } from "preact";
import { COLOURS } from "../../../report/charts/theme.ts";

export type BarColour = keyof typeof COLOURS;

/** A share from 0 to 1, in the colour that it has on the charts. */
export function Bar({ share, of }: { share: number; of: BarColour }): JSX.Element {
  return (
    <span class="bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%`, minWidth: share > 0 ? "2px" : "0", background: COLOURS[of] }} />
    </span>
  );
}
