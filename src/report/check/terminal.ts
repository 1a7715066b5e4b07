import { cellLabel } from "../../scenario/cell.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { atMost, indent } from "../changes/text.ts";
import { plain, table } from "../terminal/text.ts";
import type { CheckMode, Detail, Finding, Status, Suite, TextTable } from "./finding.ts";
import { passedText, totalsText } from "./suites.ts";

const MARKS: Record<Status, string> = { passed: "ok", noted: "CHANGED", failed: "FAIL" };

export function checkText(suites: readonly Suite[], mode: CheckMode): string {
  const texts = suites.map((suite) => (suite.status === "passed" ? suiteText(suite) : `${suiteText(suite)}\n`));
  const onlyReports = mode === "against" ? " With --against nothing fails the run." : "";
  return `${texts.join("\n").trimEnd()}\n\n${totalsText(suites)}${onlyReports}`;
}

export function suiteText(suite: Suite): string {
  const heading = (status: Status, summary: string): string => plain(`${MARKS[status]} ${suite.file}: ${summary}`);
  if (suite.status === "passed") return heading("passed", passedText(suite) || "nothing is expected");
  const notable = suite.findings.filter(({ status }) => status !== "passed");
  const texts = notable.map(
    (finding) => `${heading(finding.status, finding.summary)}\n${indent(detailsText(finding))}`,
  );
  const rest = passedText(suite);
  return [...texts.map((text) => text.trimEnd()), ...(rest ? [heading("passed", rest)] : [])].join("\n");
}

/** A finding in full, as plain text. */
export function findingText(finding: Finding): string {
  return `${plain(finding.summary)}\n${detailsText(finding)}`.trimEnd();
}

function detailsText({ details }: Finding): string {
  return details.map(detailText).join("\n");
}

function detailText(detail: Detail): string {
  const body = bodyText(detail);
  return body ? `${detail.caption}:\n${indent(body)}` : `${detail.caption}.`;
}

function bodyText(detail: Detail): string {
  if ("items" in detail) return detail.items.map(plain).join("\n");
  return "table" in detail ? tableText(detail.table) : plain(detail.command);
}

function tableText({ columns, rows }: TextTable): string {
  return table(
    columns.map((column, index) => ({ ...column, text: (row: string[]) => row[index] })),
    rows,
  );
}

const MOST_UNCHECKED = 10;

/** A forbidden cell is in no expectation and no baseline, which must not pass unseen. */
export function uncheckedCells({ file, forbidden }: Scenario): string[] {
  const lines = forbidden.map((cell) => `${file}: ${cellLabel(cell)} is forbidden, so not checked: ${cell.reason}`);
  return atMost(MOST_UNCHECKED, lines);
}
