import { setImmediate } from "node:timers/promises";
import { CHART_NAMES } from "../report/charts/names.ts";
import type { ChartSpec } from "../report/charts/theme.ts";
import { CSV_NAMES, csvPieces } from "../report/csv/files.ts";
import type { Report } from "../report/report.ts";
import { pageScript } from "./page-script.ts";
import { toPng } from "./png.ts";
import type { Files } from "./write-folder.ts";

export const FORMATS = ["csv", "svg", "vl", "png", "html"] as const;
export type Format = (typeof FORMATS)[number];
export const DEFAULT_FORMATS: readonly Format[] = ["csv", "svg", "vl", "html"];

export const PAGE = "index.html";
const CHART_EXTENSIONS = { svg: "svg", vl: "vl.json", png: "png" } as const;
type ChartFormat = keyof typeof CHART_EXTENSIONS;

function isChartFormat(format: Format): format is ChartFormat {
  return format in CHART_EXTENSIONS;
}

function chartFile(name: string, format: ChartFormat): string {
  return `charts/${name}.${CHART_EXTENSIONS[format]}`;
}

export function reportFileNames(formats: readonly Format[]): string[] {
  return formats.flatMap((format) => {
    if (isChartFormat(format)) return CHART_NAMES.map((name) => chartFile(name, format));
    return format === "csv" ? CSV_NAMES : [PAGE];
  });
}

/** Charts and the page are loaded only when asked for, so that a CSV run starts quickly. */
export async function reportFiles(report: Report, formats: readonly Format[]): Promise<Files> {
  const files: Files = {};
  if (formats.includes("csv")) for (const name of CSV_NAMES) files[name] = csvPieces(report, name);
  if (formats.some(isChartFormat)) {
    const { reportCharts } = await import("../report/charts/report-charts.ts");
    for (const [name, spec] of Object.entries(reportCharts(report))) {
      Object.assign(files, await chartFiles(name, spec, formats));
      // Lets Ctrl-C be heard between charts.
      await setImmediate();
    }
  }
  if (formats.includes("html")) {
    const { reportPage } = await import("../report/html/report-page.ts");
    files[PAGE] = reportPage(report, pageScript("report"));
  }
  return files;
}

async function chartFiles(name: string, spec: ChartSpec, formats: readonly Format[]): Promise<Files> {
  const files: Files = {};
  if (formats.includes("vl")) files[chartFile(name, "vl")] = `${JSON.stringify(spec, null, 2)}\n`;
  if (formats.includes("svg") || formats.includes("png")) {
    const { toSvg } = await import("../report/charts/svg.ts");
    const svg = await toSvg(spec);
    if (formats.includes("svg")) files[chartFile(name, "svg")] = svg;
    if (formats.includes("png")) files[chartFile(name, "png")] = await toPng(svg);
  }
  return files;
}
