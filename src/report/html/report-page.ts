import { unique } from "../../common/collections.ts";
import { formatCount, plural } from "../../common/format.ts";
import { type CellName, cellLabel, formatValue } from "../../scenario/cell.ts";
import { rulingsInForce } from "../../scenario/rulings-in-force.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Digest, digestOf } from "../charts/digest.ts";
import { CSV_NAMES, type CsvName, csvPieces } from "../csv/files.ts";
import { DEATH_IS_A_FLOOR, NOT_MODELLED } from "../notes.ts";
import { formatCommand } from "../repeat.ts";
import { type Report, resultPerCell } from "../report.ts";
import { escapeHtml } from "./escape.ts";
import { type Finding, findingsOf } from "./findings.ts";
import { renderPage } from "./page.ts";
import STYLES from "./report.css";

/** What the page's script draws its charts, table and downloads from. */
export interface ReportData {
  digest: Digest;
  /** A file too large to carry has no text. */
  files: { name: CsvName; text?: string }[];
}

const LARGEST_CSV = 4_000_000;
const MOST_LISTED = 40;

/** A report's index.html. `script` is the built src/web/report.entry.tsx. */
export function reportPage(report: Report, script: string): string {
  const { scenario, command } = report;
  const { title } = scenario.settings;
  const results = resultPerCell(report);
  const digest = digestOf(report);

  const idle = results.flatMap(({ cell, neverRolls }) => (neverRolls ? [{ ...cell, reason: neverRolls }] : []));
  const body = `<main>
<header>
<h1>${escapeHtml(title)}</h1>
<p class="muted">${plural(results.length, "cell")}, each one variant, build and strategy. ${digest.basis}</p>
</header>
${section("Findings", findingsList(findingsOf(results)))}
<div id="results"><noscript><p class="card">The charts and the table need JavaScript.</p></noscript></div>
${reasons("Cells that never roll", idle)}
${reasons("Forbidden cells, left out", scenario.forbidden)}
${section("Rulings in force", `${rulingsTable(scenario)}<p>${NOT_MODELLED}</p>`)}
${section("Repeat this run", `<pre id="command">${escapeHtml(formatCommand(command))}</pre>`)}
</main>`;
  const data: ReportData = { digest, files: CSV_NAMES.map((name) => ({ name, text: csvIfSmall(report, name) })) };
  return renderPage({ title, body, styles: STYLES, script, data });
}

function section(heading: string, markup: string): string {
  return `<section class="card">\n<h2>${heading}</h2>\n${markup}\n</section>`;
}

function findingsList(findings: readonly Finding[]): string {
  const topics = [...Map.groupBy(findings, ({ topic }) => topic)].map(
    ([topic, members]) => `<dt>${topic}</dt>${members.map(({ text }) => `<dd>${escapeHtml(text)}</dd>`).join("")}`,
  );
  return `<dl id="findings">${topics.join("\n")}</dl>
<p class="muted">${DEATH_IS_A_FLOOR} A lost psyker meets no more needs, so an early death lowers that share too.</p>`;
}

function reasons(heading: string, cells: readonly (CellName & { reason: string })[]): string {
  if (cells.length === 0) return "";
  const lines = cells.slice(0, MOST_LISTED).map((cell) => `${cellLabel(cell)}: ${cell.reason}`);
  if (cells.length > MOST_LISTED) lines.push(`and ${formatCount(cells.length - MOST_LISTED)} more, listed in run.json`);
  return section(heading, `<ul>${lines.map((line) => `<li>${escapeHtml(line)}</li>`).join("")}</ul>`);
}

function rulingsTable({ cells }: Scenario): string {
  const variants = unique(cells.map(({ variant }) => variant));
  // A sweep may play each ruling more than one way.
  const readings = unique(cells.map(({ setup }) => setup.rules)).map((rules) => rulingsInForce(rules, variants));
  const rows = readings[0].map(({ ruling }, index) => {
    const played = readings.map((reading) => reading[index]);
    const values = unique(played.map(({ value }) => formatValue(value))).map(
      (text) => `<code>${escapeHtml(text)}</code>`,
    );
    const house = played[0].isDefault ? "" : " <strong>house rule</strong>";
    const answer = values.length > 1 ? `${values.join(", ")} <strong>swept</strong>` : values[0] + house;
    return `<tr><td>${escapeHtml(ruling.question)}<br><code class="muted">${ruling.key}</code></td><td>${answer}</td></tr>`;
  });
  return `<table id="rulings"><thead><tr><th>Where the articles leave a gap</th><th>As played</th></tr></thead>
<tbody>${rows.join("\n")}</tbody></table>`;
}

function csvIfSmall(report: Report, name: CsvName): string | undefined {
  let text = "";
  for (const piece of csvPieces(report, name)) {
    text += piece;
    if (text.length > LARGEST_CSV) return undefined;
  }
  return text;
}
