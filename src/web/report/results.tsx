import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Digest } from "../../report/charts/digest.ts";
import { digestCharts } from "../../report/charts/report-charts.ts";
import type { ReportData } from "../../report/html/report-page.ts";
import { Chart, useChartWidth } from "../chart.tsx";
import { download } from "../download.ts";
import { CellTable } from "./cell-table.tsx";
import { type Filter, Filters, matching } from "./filters.tsx";

/** The part of the report that answers to the filters. */
export function Results({ digest, files }: ReportData): JSX.Element {
  const [filter, setFilter] = useState<Filter>({});
  const shown = useMemo(() => ({ ...digest, cells: matching(digest.cells, filter) }), [digest, filter]);
  const isEmpty = shown.cells.length === 0;
  return (
    <>
      <Filters cells={digest.cells} shown={shown.cells.length} filter={filter} onChange={setFilter} />
      {isEmpty ? <p class="card">No cell matches these filters.</p> : <Charts digest={shown} />}
      <section class="card">
        <h2>The figures</h2>
        <CellTable digest={shown} />
        <Downloads files={files} />
      </section>
    </>
  );
}

const BORDERS = 2;

function Charts({ digest }: { digest: Digest }): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const width = useChartWidth(frame);
  const charts = useMemo(() => (width ? Object.entries(digestCharts(digest, width - BORDERS)) : []), [digest, width]);
  return (
    <section id="charts" aria-label="Charts" ref={frame}>
      {charts.map(([name, spec]) => (
        <div key={name} id={name} class="card">
          <Chart spec={spec} />
        </div>
      ))}
    </section>
  );
}

function Downloads({ files }: Pick<ReportData, "files">): JSX.Element {
  return (
    <p id="downloads">
      <span class="muted">Download, for every cell:</span>
      {files.map(({ name, text }) =>
        text === undefined ? (
          <a key={name} href={name} title="Too large for this page: --format csv writes it beside the page">
            {name}
          </a>
        ) : (
          <button key={name} type="button" onClick={() => download(name, text, "text/csv")}>
            {name}
          </button>
        ),
      )}
    </p>
  );
}
