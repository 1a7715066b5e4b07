import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../src/common/collections.ts";

/** The licence of each package that has one of these files in a bundle. */
export function thirdPartyNotices(bundledFiles: readonly string[]): string {
  const folders = unique(bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = folders.map(noticeOf).sort();
  return `${["The files in this folder include code from these packages.", ...unique(notices)].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
