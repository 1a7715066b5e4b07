import { assignmentsAt, type Candidate, type Tuning } from "../../analysis/tune/search.ts";
import { formatCount, plural } from "../../common/format.ts";
import { expectationFinding } from "../check/expectation-finding.ts";
import { findingText } from "../check/terminal.ts";
import { formatCommand } from "../repeat.ts";
import { plain } from "../terminal/text.ts";
import { atMost, indent } from "./text.ts";

const MOST_LISTED = 20;
const MOST_INVALID = 5;

/** The settings that work, as flags to paste, or else the nearest miss and what fails there. */
export function tuneText({ fits, misses }: Tuning, all: boolean): string {
  const tried = plural(fits.length + misses.length, "setting");
  if (fits.length === 0) return `Of ${tried} tried, none meets every expectation.\n${missText(misses[0])}`;
  const lines = fits.map(flagsOf);
  const caption = `Every expectation holds at ${formatCount(fits.length)} of ${tried} tried, smallest change first:`;
  const unchanged = fits[0].distance === 0 ? "\nThe first is the scenario as it stands." : "";
  return `${caption}\n${indent((all ? lines : atMost(MOST_LISTED, lines)).join("\n"))}${unchanged}`;
}

function missText(miss: Candidate): string {
  const failures = miss.check.expectations.filter(({ objections }) => objections.length > 0).map(expectationFinding);
  return `The nearest miss is:\n${indent(flagsOf(miss))}\nThere:\n${indent(failures.map(findingText).join("\n"))}`;
}

/** What was passed over, and what was sampled. */
export function tuneNotes({ fits, misses, invalid, refusals }: Tuning): string[] {
  const skipped = [
    ...refusals.map((reason) => `Skipped a value of ${reason}`),
    ...invalid.map((setting) => `Skipped ${flagsOf(setting)}: ${setting.reason.split("\n")[0]}`),
  ].map(plain);
  const sampled = [...fits, ...misses].filter(({ check }) => check.sampledCells > 0).length;
  const sampling = `Some cells were sampled, at ${plural(sampled, "setting")}. What is undecided counts as a miss.`;
  return [...atMost(MOST_INVALID, skipped), ...(sampled > 0 ? [sampling] : [])];
}

export function tuneJson({ fits }: Tuning): object[] {
  return fits.map(({ point, distance, check }) => ({
    set: point,
    distance,
    method: check.sampledCells > 0 ? "sampled" : "exact",
  }));
}

function flagsOf({ point }: Pick<Candidate, "point">): string {
  return plain(formatCommand(assignmentsAt(point).flatMap((assignment) => ["--set", assignment])));
}
