import type { Finding } from "./finding.ts";
import { findingText } from "./terminal.ts";

/** The line that makes GitHub Actions show a failure beside its line of the scenario. `file` is from the checkout's root. */
export function annotation(finding: Finding, file: string): string {
  const { line, column } = finding.location;
  const place = `file=${asProperty(file)},line=${line},col=${column}`;
  return `::error ${place},title=psyker check::${asMessage(findingText(finding))}`;
}

function asMessage(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function asProperty(text: string): string {
  return asMessage(text).replace(/[:,]/g, encodeURIComponent);
}
