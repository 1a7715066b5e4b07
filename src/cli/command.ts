import type { Command } from "commander";
import type { Work } from "../runner/runner.ts";

/** Arguments and flags, by name. Numbers stay text until a command reads them, so that they mean the same as in a file. */
export type Flags = Record<string, unknown>;

/** What every command is handed. */
export interface Console {
  /** Writes a line of results to standard output, with control characters spelled out. */
  print(text: string): void;
  printJson(value: unknown): void;
  /** Writes a line for the user to standard error. */
  say(text: string): void;
  /** Hands `job` the worker pool and a progress bar. */
  work<Result>(label: string, job: (work: Work) => Promise<Result>): Promise<Result>;
}

/** What to type after `psyker`, and what it does. */
export type Example = [line: string, meaning: string];

/** What each file in commands/ exports. */
export interface CommandFile {
  EXAMPLES: Example[];
  options(command: Command): void;
  /** Resolves to the exit code, or to nothing for 0. */
  run(flags: Flags, console: Console): Promise<number | undefined>;
}
