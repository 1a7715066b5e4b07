import { render } from "preact";
import type { ReportData } from "../report/html/report-page.ts";
import { pageData } from "./page-data.ts";
import { Results } from "./report/results.tsx";

const root = document.getElementById("results") as HTMLElement;
root.replaceChildren();
render(<Results {...pageData<ReportData>()} />, root);
