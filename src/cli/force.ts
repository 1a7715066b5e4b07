import type { Argv } from "yargs";
import type { ClaimOptions } from "../node/write-claims.ts";
import type { Flags } from "./command.ts";

/** Adds --force to a command that writes through `claimFile` or `claimFolder`. */
export function forceOption(yargs: Argv): Argv {
  return yargs.option("force", { type: "boolean", describe: "Replace files that psyker did not write" });
}

export function forceFrom(flags: Flags): ClaimOptions {
  return { force: flags.force === true };
}
