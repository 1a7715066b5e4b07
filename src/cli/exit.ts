import { FaultError, InputError } from "../common/errors.ts";

export const EXIT = { done: 0, failed: 1, badInput: 2, fault: 3, interrupted: 130 } as const;

export async function reportFailure(error: unknown): Promise<void> {
  const { plainLines } = await import("../report/terminal/text.ts");
  const known = error instanceof InputError || error instanceof FaultError;
  const message = known ? error.message : `psyker could not finish: ${error instanceof Error ? error.message : error}`;
  process.stderr.write(`${plainLines(message)}\n`);
  process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.fault;
}

/** A reader that has gone, as with `| head`, is no fault; any other failure to print is. */
export function watchStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.stderr.write(`Could not write to standard output: ${error.message}\n`);
    process.exit(EXIT.fault);
  });
}

/** Ends at once on Ctrl-C, workers and all. Files are only ever replaced whole, so none is left half written. */
export function watchInterrupt(): void {
  process.on("SIGINT", () => {
    process.stderr.write("Interrupted.\n");
    process.exit(EXIT.interrupted);
  });
}
