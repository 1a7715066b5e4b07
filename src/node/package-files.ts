import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** This module sits one folder below the package's root once bundled, and two below it as source. */
function rootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isRoot ? folder : rootAbove(dirname(folder));
}

const ROOT = rootAbove(import.meta.dirname);

/** A file inside the installed package. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}
