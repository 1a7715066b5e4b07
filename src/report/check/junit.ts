import { escapeHtml } from "../html/escape.ts";
import { plainLines } from "../terminal/text.ts";
import type { Finding, Suite } from "./finding.ts";
import { findingText } from "./terminal.ts";

/** A run's findings as JUnit XML: a suite for each scenario, and a case for its baseline and each expectation. */
export function checkJunit(suites: readonly Suite[]): string {
  const findings = suites.flatMap((suite) => suite.findings);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes({ name: "psyker check", ...counts(findings) })}>`,
    ...suites.flatMap(suiteLines),
    "</testsuites>",
  ].join("\n");
}

function suiteLines({ file, findings }: Suite): string[] {
  return [
    `  <testsuite ${attributes({ name: file, ...counts(findings) })}>`,
    ...findings.flatMap((finding) => caseLines(file, finding)),
    "  </testsuite>",
  ];
}

function caseLines(suite: string, finding: Finding): string[] {
  const { name, status, summary, location } = finding;
  const opening = `    <testcase ${attributes({ classname: suite, name, file: location.file, line: location.line })}`;
  if (status === "passed") return [`${opening}/>`];
  const text = asXml(findingText(finding));
  const body =
    status === "failed"
      ? `<failure ${attributes({ message: summary })}>${text}</failure>`
      : `<system-out>${text}</system-out>`;
  return [`${opening}>`, `      ${body}`, "    </testcase>"];
}

function counts(findings: readonly Finding[]): Record<string, number> {
  return { tests: findings.length, failures: findings.filter(({ status }) => status === "failed").length, errors: 0 };
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${asXml(String(value))}"`)
    .join(" ");
}

/** XML has no way at all to write a control character or a noncharacter. */
function asXml(text: string): string {
  return escapeHtml(plainLines(text).replace(/[\ufffe\uffff]/g, "\ufffd"));
}
