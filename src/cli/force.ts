import type { Command } from "commander";
import type { ClaimOptions } from "../node/write-claims.ts";
import type { Flags } from "./command.ts";

/** Adds --force to a command that writes through `claimFile` or `claimFolder`. */
export function forceOption(command: Command): void {
  command.option("--force", "Replace files that psyker did not write");
}

export function forceFrom(flags: Flags): ClaimOptions {
  return { force: flags.force === true };
}
