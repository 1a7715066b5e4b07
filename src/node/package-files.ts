import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This module sits one folder below the package's root once bundled, and two below it as source. */
function rootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isRoot ? folder : rootAbove(dirname(folder));
}

const ROOT = rootAbove(dirname(fileURLToPath(import.meta.url)));

/** A file inside the installed package. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}
