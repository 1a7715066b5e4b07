import { GAINS } from "../../metrics/catalogue.ts";
import type { CellResult } from "../../runner/result.ts";
import { type Report, resultPerCell } from "../report.ts";
import { SUMMARY_COLUMNS } from "./summary-columns.ts";
import { cellFields, cellHeadings, csvEstimate, csvText, csvValue, type Field } from "./table.ts";

interface Layout {
  /** After those that name the scenario and the cell. */
  headings: string[];
  results(report: Report): CellResult[];
  rows(result: CellResult): Field[][];
}

const LAYOUTS = {
  "results.csv": {
    headings: ["metric", "value", "low", "high", "method", "trials"],
    results: (report) => report.results,
    rows: ({ metrics, method, trials }) =>
      Object.entries(metrics).map(([name, estimate]) => [
        name,
        ...csvEstimate(estimate, method === "exact"),
        method,
        trials,
      ]),
  },
  "summary.csv": {
    headings: Object.keys(SUMMARY_COLUMNS),
    results: resultPerCell,
    rows: (result) => [Object.values(SUMMARY_COLUMNS).map((column) => column(result))],
  },
  "distributions.csv": {
    headings: ["metric", "gain", "probability", "method", "trials"],
    results: (report) => report.results,
    rows: ({ distributions, method, trials }) =>
      GAINS.flatMap((name) =>
        distributions[name].flatMap((share, gain) => (share ? [[name, gain, csvValue(share), method, trials]] : [])),
      ),
  },
  "lines.csv": {
    headings: ["line", "taken", "method", "trials"],
    results: (report) => report.results,
    rows: ({ lines, method, trials }) => lines.map((taken, index) => [index + 1, csvValue(taken), method, trials]),
  },
} satisfies Record<string, Layout>;

export type CsvName = keyof typeof LAYOUTS;
export const CSV_NAMES = Object.keys(LAYOUTS) as CsvName[];

const ROWS_PER_PIECE = 500;

/** One of a report's CSV files, a few rows at a time. */
export function* csvPieces(report: Report, name: CsvName): Generator<string> {
  const { headings, results, rows }: Layout = LAYOUTS[name];
  yield csvText([["scenario", ...cellHeadings(report.scenario.cells[0]), ...headings]]);
  for (const result of results(report)) {
    const naming = [report.scenario.name, ...cellFields(result.cell)];
    const all = rows(result);
    for (let first = 0; first < all.length; first += ROWS_PER_PIECE) {
      yield csvText(all.slice(first, first + ROWS_PER_PIECE).map((row) => [...naming, ...row]));
    }
  }
}

/** The text of one of a report's CSV files. */
export function reportCsv(report: Report, name: CsvName): string {
  return [...csvPieces(report, name)].join("");
}
