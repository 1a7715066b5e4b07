import { relative, sep } from "node:path";
import { annotation } from "../report/check/annotations.ts";
import type { Suite } from "../report/check/finding.ts";

/** A line for each failure, which GitHub Actions shows in the file itself. None anywhere else. */
export function githubAnnotations(suites: readonly Suite[]): string[] {
  if (process.env.GITHUB_ACTIONS !== "true") return [];
  const fromRoot = (file: string): string => relative(process.env.GITHUB_WORKSPACE ?? ".", file).replaceAll(sep, "/");
  return suites
    .flatMap(({ findings }) => findings.filter(({ status }) => status === "failed"))
    .map((finding) => annotation(finding, fromRoot(finding.location.file)));
}
