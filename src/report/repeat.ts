import type { Scenario } from "../scenario/scenario.ts";
import type { RunChoices } from "./report.ts";

/** The words of the command that repeats a run. `source` names the scenario on a command line. */
export function repeatCommand(scenario: Scenario, { method, precision }: RunChoices, source = scenario.file): string[] {
  const { settings, overrides } = scenario;
  const sets = (overrides.set ?? []).filter((set) => !/^(trials|seed)=/.test(set));
  const pinned = (key: "trials" | "seed"): string[] =>
    method === "exact" || key in settings.sweep ? [] : [`--${key}`, String(settings[key])];
  return [
    "psyker",
    "run",
    source.startsWith("-") ? `./${source}` : source,
    ...sets.flatMap((set) => ["--set", set]),
    ...(overrides.sweep ?? []).flatMap((sweep) => ["--sweep", sweep]),
    ...(method === "sampled" ? [] : ["--method", method]),
    ...(precision === undefined ? pinned("trials") : ["--precision", String(precision)]),
    ...pinned("seed"),
  ];
}

/** A command's words as one line to paste. */
export function formatCommand(words: readonly string[]): string {
  return words.map(quoteWord).join(" ");
}

/** Double quotes suit every shell, unless the word holds something that a shell reads inside them. */
function quoteWord(word: string): string {
  if (/^[\p{L}\p{M}\p{N}_./=:+-]+$/u.test(word)) return word;
  return /["$`!\\]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
