import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, type Stats } from "node:fs";
import { dirname, join, posix } from "node:path";
import { unique } from "../common/collections.ts";
import { FaultError } from "../common/errors.ts";
import { type Content, probeFolder, withStaging, writeNew, writing } from "./write.ts";
import { type ClaimOptions, GENERATOR, refusalToReplace } from "./write-claims.ts";

/** By name within the folder, with "/" before a file in a subfolder. */
export type Files = Record<string, Content>;

export interface FolderOptions extends ClaimOptions {
  /** The JSON file that lists the others, such as ".psyker-diff.json". One for each command that shares a folder. */
  ledger: string;
  /** The files known to be coming, so that one in their way is found before the work. */
  names?: readonly string[];
}

export interface FolderClaim {
  /** Replaces every file of the last write with these, or on a failure none. `record` goes into the ledger. */
  write(files: Files, record?: object): void;
}

type Move = [from: string, to: string];

/**
 * Claims a folder for a set of files; other files in it are never touched. Call it before any long work: it
 * throws InputError if someone else's file is in the way, and FaultError if the folder cannot be written.
 */
export function claimFolder(folder: string, options: FolderOptions): FolderClaim {
  writing(folder, () => {
    probeFolder(folder);
    filesToReplace(folder, options.names ?? [], options);
  });
  return {
    write(files: Files, record: object = {}): void {
      const ledger = JSON.stringify({ generator: GENERATOR, files: Object.keys(files), ...record }, null, 2);
      writing(folder, () => {
        const old = filesToReplace(folder, Object.keys(files), options);
        replace(folder, old, { [options.ledger]: `${ledger}\n`, ...files });
      });
    },
  };
}

/** The last write's files, and those that `force` gives up. The ledger comes last. */
function filesToReplace(folder: string, names: readonly string[], { ledger, force }: FolderOptions): string[] {
  const statOf = (name: string): Stats | undefined => lstatSync(join(folder, name), { throwIfNoEntry: false });
  const ours = listedIn(folder, ledger);
  for (const name of [...names, ledger]) {
    const existing = statOf(name);
    if (existing?.isDirectory()) throw new FaultError(`Could not write ${join(folder, name)}: it is a folder`);
    if (existing && !force && !ours.includes(name)) throw refusalToReplace(join(folder, name));
  }
  return unique([...names, ...ours, ledger]).filter((name) => statOf(name)?.isDirectory() === false);
}

/** The files that a ledger lists, and itself; none if it is absent or is not the product's. */
function listedIn(folder: string, ledger: string): string[] {
  try {
    const { generator, files } = JSON.parse(readFileSync(join(folder, ledger), "utf8"));
    const staysInside = (name: string): boolean => !name.split(/[/\\]/).includes("..");
    return generator === GENERATOR ? [...files.filter(staysInside), ledger] : [];
  } catch {
    return [];
  }
}

/** All the old files leave before any new one comes, so that not even a power cut can mix the two. */
function replace(folder: string, old: readonly string[], files: Files): void {
  withStaging(folder, (staging) => {
    const leaving = old.map((name, index): Move => [join(folder, name), join(staging, `old-${index}`)]);
    const coming = Object.entries(files).map(([name, content], index): Move => {
      const staged = join(staging, `new-${index}`);
      writeNew(staged, content);
      return [staged, join(folder, name)];
    });
    moveAllOrNone([...leaving, ...coming]);
  });
  for (const subfolder of unique(old.map((name) => posix.dirname(name)))) {
    const path = join(folder, subfolder);
    if (lstatSync(path).isDirectory() && readdirSync(path).length === 0) rmdirSync(path);
  }
}

function moveAllOrNone(moves: readonly Move[]): void {
  const made: Move[] = [];
  try {
    for (const [from, to] of moves) {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      made.push([from, to]);
    }
  } catch (error) {
    for (const [from, to] of made.reverse()) renameSync(to, from);
    throw error;
  }
}
