import { name } from "../../package.json";
import { InputError } from "../common/errors.ts";

/** How the product signs what it writes, so that it knows which files are its own to replace. */
export const GENERATOR: string = name;

export interface ClaimOptions {
  /** Replace files that the product did not write. */
  force?: boolean;
}

export function refusalToReplace(path: string): InputError {
  return new InputError(
    `${path} was not written by psyker, so it is left alone. Choose another place, or replace it with --force.`,
  );
}
