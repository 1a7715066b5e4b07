import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalised } from "../../../common/format.ts";
import { CHART_NAMES, type ChartName } from "../../../report/charts/names.ts";
import { reportCharts } from "../../../report/charts/report-charts.ts";
import { toSvg } from "../../../report/charts/svg.ts";
import { CSV_NAMES, reportCsv } from "../../../report/csv/files.ts";
import { repeatCommand } from "../../../report/repeat.ts";
import type { Report } from "../../../report/report.ts";
import { Chart, useChartWidth } from "../../chart.tsx";
import { download } from "../../download.ts";
import { Switch } from "../controls/fields.tsx";
import type { Sampling } from "../state/tasks.ts";

/** Drawing holds the page's thread, so it waits until the controls have been still for this long. */
const CALM_MS = 300;

/** The command line's charts of the whole scenario, and its files to download. */
export function Charts({ run }: { run?: Sampling }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const width = useChartWidth(frame);
  const report = useCalmReport(run);
  const charts = useMemo(() => (report && width ? reportCharts(report, width) : undefined), [report, width]);
  const [name, choose] = useState<ChartName>("death");
  const isCurrent = report !== undefined && report.results === run?.results;
  return (
    <section class="card" id="charts">
      <header>
        <h2>Every build and strategy</h2>
      </header>
      <Switch<ChartName> label="Chart" value={name} options={CHART_NAMES} text={capitalised} onChange={choose} />
      <div ref={frame} aria-busy={!isCurrent}>
        {charts ? <Chart spec={charts[name]} /> : <p class="hint">The charts follow the first results.</p>}
      </div>
      <Downloads report={isCurrent && run?.isFinal ? report : undefined} chart={name} />
    </section>
  );
}

function useCalmReport(run: Sampling | undefined): Report | undefined {
  const [report, setReport] = useState<Report>();
  const { scenario, results } = run ?? {};
  useEffect(() => {
    if (!scenario || !results) return undefined;
    const method = "sampled";
    const timer = setTimeout(
      () => setReport({ scenario, results, method, command: repeatCommand(scenario, { method }) }),
      CALM_MS,
    );
    return () => clearTimeout(timer);
  }, [scenario, results]);
  return report;
}

/** Only a finished run is offered, so that each file is the one that the command line writes. */
function Downloads({ report, chart }: { report?: Report; chart: ChartName }): JSX.Element {
  const files: Record<string, (report: Report) => Promise<string> | string> = Object.fromEntries(
    CSV_NAMES.map((name) => [name, (finished: Report) => reportCsv(finished, name)]),
  );
  files[`${chart}.svg`] = (finished) => toSvg(reportCharts(finished)[chart]);
  return (
    <p class="buttons">
      <span class="hint">Download</span>
      {Object.entries(files).map(([name, write]) => (
        <button
          key={name}
          type="button"
          disabled={!report}
          onClick={async () =>
            report && download(name, await write(report), name.endsWith(".csv") ? "text/csv" : "image/svg+xml")
          }
        >
          {name}
        </button>
      ))}
    </p>
  );
}
