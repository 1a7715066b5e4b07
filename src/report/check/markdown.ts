import { plain } from "../terminal/text.ts";
import type { Detail, Finding, Status, Suite, TextTable } from "./finding.ts";
import { passedText, totalsText } from "./suites.ts";

const MARKS: Record<Status, string> = { passed: "Passed", noted: "Changed", failed: "Failed" };

/** A run's findings for a pull request or a job summary. */
export function checkMarkdown(suites: readonly Suite[]): string {
  return ["## psyker check", totalsText(suites), ...suites.flatMap(suiteBlocks)].join("\n\n");
}

function suiteBlocks(suite: Suite): string[] {
  const notable = suite.findings.filter(({ status }) => status !== "passed");
  const rest = passedText(suite);
  return [
    `### ${MARKS[suite.status]}: ${asText(suite.file)}`,
    ...notable.flatMap(findingBlocks),
    ...(rest ? [`**${MARKS.passed}:** ${asText(rest)}`] : []),
  ];
}

function findingBlocks({ status, summary, details }: Finding): string[] {
  return [`**${MARKS[status]}:** ${asText(summary)}`, ...details.map(detailBlock)];
}

function detailBlock(detail: Detail): string {
  const body = bodyBlock(detail);
  return body ? `${detail.caption}:\n\n${body}` : `${detail.caption}.`;
}

function bodyBlock(detail: Detail): string {
  if ("items" in detail) return detail.items.map((item) => `- ${asText(item)}`).join("\n");
  // An indented code block has no closing fence for a name to imitate.
  return "table" in detail ? tableBlock(detail.table) : `    ${plain(detail.command)}`;
}

function tableBlock({ columns, rows }: TextTable): string {
  const headings = columns.map(({ heading }) => heading);
  const rule = columns.map(({ align }) => (align === "right" ? "---:" : "---"));
  return [headings, rule, ...rows.map((row) => row.map(asText))].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Escapes whatever could start markup, a link or a formula within a line. */
function asText(text: string): string {
  return plain(text)
    .replace(/[\\`*_[\]|~#$&@]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replaceAll("<", "&lt;");
}
