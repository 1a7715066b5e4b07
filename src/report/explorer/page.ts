import type { Source } from "../../scenario/source.ts";
import { renderPage } from "../html/page.ts";
import CONTROL_STYLES from "./controls.css";
import LAYOUT_STYLES from "./layout.css";
import RESULT_STYLES from "./results.css";

export interface ExplorerData {
  /** The scenario that the page opens with. It has been checked. */
  source: Source;
  workerScript: string;
}

export function explorerPage(title: string, script: string, data: ExplorerData): string {
  const body =
    "<main></main>\n<noscript>The explorer works out its odds in the page, so it needs JavaScript.</noscript>";
  return renderPage({ title, body, styles: LAYOUT_STYLES + CONTROL_STYLES + RESULT_STYLES, script, data });
}
