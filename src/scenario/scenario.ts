import type * as z from "zod";
import type { Rules } from "../rules/rules-schema.ts";
import type { Cell, ForbiddenCell } from "./cell.ts";
import type { expectationSchema, scenarioSchema, selectorSchema, strategySchema } from "./scenario-schema.ts";

export type Strategy = z.output<typeof strategySchema>;
export type Selector = z.output<typeof selectorSchema>;
export type Expectation = z.output<typeof expectationSchema>;

/** A scenario with every default filled in and one spelling for everything. It is itself a valid scenario file. */
export interface Settings extends Omit<z.output<typeof scenarioSchema>, "$schema"> {
  title: string;
  rules: Rules & { extends: "none" };
  sweep: Record<string, unknown[]>;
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
