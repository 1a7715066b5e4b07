import type { Build, Campaign, PortAction, WildAction } from "../rules/psyker-schema.ts";
import type { Rules } from "../rules/rules-schema.ts";
import type { Variant } from "../rules/vocabulary.ts";
import type { Cell, ForbiddenCell } from "./cell.ts";

export interface Strategy {
  port?: (PortAction & { if?: string })[];
  wild?: (WildAction & { if?: string })[];
}

export interface Selector {
  variant?: Variant;
  build?: string;
  strategy?: string;
}

export interface Expectation extends Selector {
  metric: string;
  below?: number | Selector;
  above?: number | Selector;
  between?: [number, number];
  by?: number;
}

/** A scenario with every default filled in and one spelling for everything. It is itself a valid scenario file. */
export interface Settings {
  title: string;
  trials: number;
  seed: number;
  campaign: Campaign;
  builds: Record<string, Build>;
  strategies: Record<string, Strategy>;
  rules: Rules & { extends: "none" };
  sweep: Record<string, unknown[]>;
  expect: Expectation[];
}

export interface Location {
  file: string;
  line: number;
  column: number;
}

/** Changes from the command line or a program, laid over a file. */
export interface Overrides {
  /** Each as `PATH=VALUE`, applied in order. */
  set?: readonly string[];
  /** Each as `PATH=VALUES`, added to the file's sweep. */
  sweep?: readonly string[];
  /** Leaves out the file's own sweep. */
  ignoreSweep?: boolean;
}

export interface Scenario {
  /** The file's name without its extension. */
  name: string;
  /** The file's path, as messages show it. */
  file: string;
  overrides: Overrides;
  /** Before any sweep point is applied. */
  settings: Settings;
  cells: Cell[];
  forbidden: ForbiddenCell[];
  /** Each begins `FILE:LINE:COLUMN:`. */
  warnings: string[];
  /** Where a key stands in the file, or its nearest ancestor that does. */
  locate(path: readonly (string | number)[]): Location;
  /** The same file with further overrides. Throws InputError if they make it invalid. */
  with(overrides: Overrides): Scenario;
}
