import { readFileSync } from "node:fs";
import { packagePath } from "./package-files.ts";

/** The built script of `src/web/NAME.entry.tsx`, to put inside its page. */
export function pageScript(name: string): string {
  return readFileSync(packagePath("dist", "web", `${name}.js`), "utf8");
}
