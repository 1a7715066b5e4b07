import { toSvg } from "../report/charts/svg.ts";
import type { ChartSpec } from "../report/charts/theme.ts";
import type { ClaimOptions } from "./write-claims.ts";
import { claimFolder } from "./write-folder.ts";

export interface TableAndChartClaim {
  /** Resolves to a line that says what was written. */
  write(csv: string, chart: ChartSpec): Promise<string>;
}

/** Claims NAME.csv, NAME.svg and NAME.vl.json in a folder, before any long work. */
export function claimTableAndChart(folder: string, name: string, options: ClaimOptions): TableAndChartClaim {
  const [table, picture, spec] = ["csv", "svg", "vl.json"].map((extension) => `${name}.${extension}`);
  const claim = claimFolder(folder, { ...options, ledger: `.psyker-${name}.json`, names: [table, picture, spec] });
  return {
    async write(csv: string, chart: ChartSpec): Promise<string> {
      claim.write({ [table]: csv, [picture]: await toSvg(chart), [spec]: `${JSON.stringify(chart)}\n` });
      return `Wrote ${table}, ${picture} and ${spec} in ${folder}`;
    },
  };
}
