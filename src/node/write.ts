import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempDisposableSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { FaultError } from "../common/errors.ts";

/** What a file holds. Long text may come in pieces, so that it is never all in memory. */
export type Content = string | Uint8Array | Iterable<string>;

const STAGING_PREFIX = ".psyker-";

/** Replaces a file in one step, so that a failure leaves the previous one. Makes its folder if need be. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is written to, never replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    withStaging(dirname(target), (staging) => {
      writeNew(join(staging, "new"), content, existing?.mode);
      renameSync(join(staging, "new"), target);
    });
  });
}

/** Runs `action`, and reports a failure of the file system as a FaultError about `path`. */
export function writing<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
    throw reason ? new FaultError(`Could not write ${path}: ${reason}`, { cause: error }) : error;
  }
}

/** Throws unless files can be made in this folder, or the folder itself can be. Leaves nothing behind. */
export function probeFolder(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  mkdtempDisposableSync(join(nearest, STAGING_PREFIX)).remove();
}

/** Lends `action` a scratch folder inside `folder`, from which a rename is a single step. */
export function withStaging(folder: string, action: (staging: string) => void): void {
  // Node's recursive mkdir never returns on a file system that, like /proc, takes no new folders.
  probeFolder(folder);
  mkdirSync(folder, { recursive: true });
  using staging = mkdtempDisposableSync(join(folder, STAGING_PREFIX));
  action(staging.path);
}

export function writeNew(path: string, content: Content, mode?: number): void {
  const file = openSync(path, "wx", mode);
  try {
    const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    for (const piece of pieces) writeFileSync(file, piece);
    // Some file systems report a full disk only now.
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
