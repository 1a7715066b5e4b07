import type { ExpectationCheck } from "../../analysis/check.ts";
import type { Verdict } from "../../analysis/expect/verdicts.ts";
import { formatCount, plural } from "../../common/format.ts";
import { exactly } from "../../metrics/measurements.ts";
import { cellLabel } from "../../scenario/cell.ts";
import type { Expectation, Selector } from "../../scenario/scenario.ts";
import { atMost, changeText, distinctTexts } from "../changes/text.ts";
import { unitOf } from "../charts/layout/changes.ts";
import { formatEstimate, formatInterval } from "../estimates.ts";
import type { Finding } from "./finding.ts";

const MOST_CELLS = 10;
const BOUND_DIGITS = 12;

export function expectationFinding({ expectation, location, verdicts, objections }: ExpectationCheck): Finding {
  const name = expectationText(expectation);
  if (objections.length === 0) return { name, status: "passed", summary: `${name} holds`, location, details: [] };
  const outcome = objections.every(({ outcome }) => outcome === "undecided") ? "is undecided" : "fails";
  const where =
    verdicts.length > 1 ? `In ${formatCount(objections.length)} of ${plural(verdicts.length, "case")}` : "Found";
  const worstFirst = objections.toSorted((a, b) => b.shortfall - a.shortfall);
  return {
    name,
    status: "failed",
    summary: `the expectation on line ${location.line} ${outcome}: ${name}`,
    location,
    details: [{ caption: where, items: atMost(MOST_CELLS, worstFirst.map(objectionText)) }],
  };
}

/** "death of port / careful below that of adaptive by 5%". */
function expectationText(expectation: Expectation): string {
  const subject = selectorText(expectation);
  return `${expectation.metric}${subject && ` of ${subject}`} ${boundText(expectation)}`;
}

function boundText({ metric, below, above, between, by }: Expectation): string {
  const amount = (value: number): string => formatEstimate(exactly(value), unitOf(metric), BOUND_DIGITS);
  if (between) return `between ${between.map(amount).join(" and ")}`;
  const [side, bound = 0] = below === undefined ? ["above", above] : ["below", below];
  if (typeof bound === "number") return `${side} ${amount(bound)}`;
  return `${side} that of ${selectorText(bound)}${by === undefined ? "" : ` by ${amount(by)}`}`;
}

function selectorText({ variant, build, strategy }: Selector): string {
  return [variant, build, strategy].filter((name) => name !== undefined).join(" / ");
}

function objectionText(verdict: Verdict): string {
  const { claim, outcome } = verdict;
  const found = outcome === "unmeasured" ? `there is no ${claim.metric} to measure` : valuesText(verdict);
  return `${cellLabel(claim.cell)}: ${found}${samplingText(verdict)}`;
}

function valuesText({ claim, values }: Verdict): string {
  const { metric, other, least, most } = claim;
  const [own, theirs] = values;
  const nearestBound = exactly(own.value - least < most - own.value ? least : most);
  const texts = distinctTexts(metric, [own, theirs ?? nearestBound]);
  const [first, second] = values.map((value, side) => {
    const interval = formatInterval(value, unitOf(metric));
    return `${texts[side]}${interval && ` (${interval})`}`;
  });
  if (!other) return first;
  const gap = changeText(metric, exactly(own.value - theirs.value));
  return `${first} against ${second} for ${selectorText(other)}, a gap of ${gap}`;
}

function samplingText({ outcome, trials, trialsToDecide }: Verdict): string {
  if (trials === undefined) return "";
  const sampled = `, sampled at ${plural(trials, "trial")}`;
  if (outcome !== "undecided") return sampled;
  return trialsToDecide === undefined
    ? `${sampled}; undecided, and too near the bound for any allowed trial count`
    : `${sampled}; undecided, but about ${formatCount(trialsToDecide)} trials would decide it`;
}
