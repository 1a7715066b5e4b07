import { join } from "node:path";
import { InputError } from "../common/errors.ts";
import { listWords } from "../common/format.ts";
import { runRecord } from "../report/run/json.ts";
import type { Run } from "../report/run/run.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Format, reportFileNames, reportFiles } from "./report-files.ts";
import type { ClaimOptions } from "./write-claims.ts";
import { claimFolder } from "./write-folder.ts";

export const RUN_RECORD = "run.json";

export interface ReportOptions extends ClaimOptions {
  out: string;
  formats: readonly Format[];
}

export interface ReportFolder {
  path: string;
  write(run: Run): Promise<void>;
}

/** A folder for each scenario's report, each known to be writable before any trial runs. */
export function claimReportFolders(scenarios: readonly Scenario[], options: ReportOptions): ReportFolder[] {
  refuseNamesakes(scenarios);
  const { out, formats, force } = options;
  return scenarios.map(({ name }) => {
    const path = join(out, name);
    const claim = claimFolder(path, { ledger: RUN_RECORD, names: reportFileNames(formats), force });
    return { path, write: async (run) => claim.write(await reportFiles(run, formats), runRecord(run)) };
  });
}

function refuseNamesakes(scenarios: readonly Scenario[]): void {
  // Most desktop file systems are blind to case.
  for (const namesakes of Map.groupBy(scenarios, ({ name }) => name.normalize().toLowerCase()).values()) {
    if (namesakes.length === 1) continue;
    throw new InputError(
      `${listWords(namesakes.map(({ file }) => file))} would share the report folder "${namesakes[0].name}". ` +
        "Rename one, or run each with its own --out.",
    );
  }
}
