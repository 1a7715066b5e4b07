import { render } from "preact";
import type { ExplorerData } from "../report/explorer/page.ts";
import { App } from "./explorer/app.tsx";
import { openEngines } from "./explorer/state/engines.ts";
import { pageData } from "./page-data.ts";

const { source, workerScript } = pageData<ExplorerData>();
render(<App home={source} engines={openEngines(workerScript)} />, document.querySelector("main") as HTMLElement);
