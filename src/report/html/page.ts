import { FONT_FACES } from "../charts/font-faces.ts";
import BASE_STYLES from "./base.css";
import { escapeHtml } from "./escape.ts";

/** Nothing may be fetched. Blobs are for Web Workers and downloads. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  "font-src data:",
  "img-src data: blob:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export interface Page {
  title: string;
  /** Markup, with every name in it already escaped. */
  body: string;
  /** CSS laid over the base styles. */
  styles?: string;
  script?: string;
  /** Anything that JSON can hold. The script reads it with `pageData`. */
  data?: unknown;
}

/** One HTML file that needs nothing beside it. */
export function renderPage({ title, body, styles = "", script, data }: Page): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${FONT_FACES}${BASE_STYLES}${styles}</style>
</head>
<body>
${body}
${data === undefined ? "" : dataElement(data)}
${script === undefined ? "" : scriptElement(script)}
</body>
</html>
`;
}

function dataElement(data: unknown): string {
  return `<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

function scriptElement(script: string): string {
  // These two sequences, even inside a string, change where the HTML parser thinks the script ends.
  return `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}
