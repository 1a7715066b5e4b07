import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { FaultError } from "../common/errors.ts";
import { probeFolder, writeWhole, writing } from "./write.ts";
import { type ClaimOptions, GENERATOR, refusalToReplace } from "./write-claims.ts";

const SIGNATURE = `<!-- Written by ${GENERATOR} -->`;

export interface FileClaim {
  /** Replaces the file whole, signed with a closing comment. */
  write(text: string): void;
}

/**
 * Claims a path for one HTML, SVG, XML or Markdown file. Call it before any long work: it throws
 * InputError if someone else's file is there, and FaultError if the place cannot be written.
 */
export function claimFile(path: string, { force }: ClaimOptions = {}): FileClaim {
  writing(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new FaultError(`Could not write ${path}: it is a folder`);
    if (existing && !existing.isFile()) return;
    if (existing?.size && !force && !readFileSync(path).includes(SIGNATURE)) throw refusalToReplace(path);
    probeFolder(dirname(path));
  });
  return { write: (text) => writeWhole(path, `${text.trimEnd()}\n\n${SIGNATURE}\n`) };
}
