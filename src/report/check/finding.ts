import type { Check, CheckTarget } from "../../analysis/check.ts";
import type { Location } from "../../scenario/scenario.ts";

/** What is done with baselines: hold to them, rewrite them, only report on them, or leave them out. */
export type CheckMode = "hold" | "update" | "against" | "no-baseline";

export interface FiledTarget extends CheckTarget {
  /** Empty under --no-baseline. */
  baselineFile: string;
}

export type FiledCheck = FiledTarget & Check;

export interface CheckRun {
  mode: CheckMode;
  checks: FiledCheck[];
  /** Baseline files whose scenario is gone. */
  orphans: string[];
}

/** "noted" is a change that fails nothing, because it is being accepted or only reported. */
export type Status = "passed" | "noted" | "failed";

/** One thing checked, in a form that the terminal, Markdown, JUnit and annotations all show. */
export interface Finding {
  name: string;
  status: Status;
  /** One line. */
  summary: string;
  location: Location;
  details: Detail[];
}

export type Detail = { caption: string } & ({ items: string[] } | { table: TextTable } | { command: string });

export interface TextTable {
  columns: { heading: string; align?: "left" | "right" }[];
  rows: string[][];
}

/** The findings on one file. */
export interface Suite {
  file: string;
  status: Status;
  findings: Finding[];
}
