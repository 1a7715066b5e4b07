import { LIMITS } from "../../common/limits.ts";
import { difference } from "../../metrics/compare.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import type { CellResult } from "../../runner/result.ts";
import type { Work } from "../../runner/runner.ts";
import { lastDigits } from "../changes/size.ts";
import { measuredValue } from "../measured.ts";
import { assured, evaluateSteadily, MISS_CHANCE, type Results } from "../steady.ts";
import { type Claim, cellsOfClaims } from "./claims.ts";

export interface Verdict {
  claim: Claim;
  /** "unmeasured": a cell has no such metric, as one that never rolls has no rates. */
  outcome: "holds" | "fails" | "undecided" | "unmeasured";
  /** The metric in the cell, and in the other cell if there is one. */
  values: Estimate[];
  /** How far outside its range the claim falls, as a share of a mean or in points of a chance; 0 if inside. */
  shortfall: number;
  /** Campaigns played, if any cell was sampled. */
  trials?: number;
  /** About how many would decide it, if it is undecided and any allowed count would. */
  trialsToDecide?: number;
}

/** The gap to the bound is itself an estimate, so the count that just spans it would fall short half the time. */
const HEADROOM = 2;

/** Judges each claim. What a baseline's trial count leaves undecided is tried again at the scenario's, if more. */
export async function judgeClaims(work: Work, claims: readonly Claim[], results: Results): Promise<Verdict[]> {
  const verdicts = claims.map((claim) => judge(claim, results));
  const open = verdicts.filter(
    ({ outcome, claim, trials = 0 }) => outcome === "undecided" && trials < claim.cell.trials,
  );
  if (open.length === 0) return verdicts;
  const retried = new Set(open.map(({ claim }) => claim));
  const longer = await evaluateSteadily(work, cellsOfClaims([...retried]));
  return verdicts.map((verdict) => (retried.has(verdict.claim) ? judge(verdict.claim, longer) : verdict));
}

/** What keeps one expectation from holding. Cells without the metric are passed over, unless there are no others. */
export function objections(verdicts: readonly Verdict[]): Verdict[] {
  const measured = verdicts.filter(({ outcome }) => outcome !== "unmeasured");
  return (measured.length > 0 ? measured : verdicts).filter(({ outcome }) => outcome !== "holds");
}

function judge(claim: Claim, results: Results): Verdict {
  const sides = cellsOfClaims([claim]).map((cell) => results.get(cell) as CellResult);
  const values = sides.flatMap((side) => measuredValue(assured(side), claim.metric) ?? []);
  if (values.length < sides.length) return { claim, outcome: "unmeasured", values: [], shortfall: 1 };

  const trials = sides.find((side) => side.trials)?.trials;
  const gap = gapOf(claim.metric, sides, values);
  const outcome = outcomeOf(claim, gap, lastDigits(values[0].value));
  const scale = Math.max(1, values[0].value, Math.abs(Number.isFinite(claim.least) ? claim.least : claim.most));
  const shortfall = Math.max(0, claim.least - gap.value, gap.value - claim.most) / scale;
  const trialsToDecide = outcome === "undecided" && trials ? decidingTrials(claim, gap, trials) : undefined;
  return { claim, outcome, values, shortfall, trials, trialsToDecide };
}

/** The quantity that a claim bounds. */
function gapOf(metric: string, [own, other]: CellResult[], values: Estimate[]): Estimate {
  if (!other) return values[0];
  const value = values[0].value - values[1].value;
  const paired = own.sample || other.sample ? difference(other, own, MISS_CHANCE)[metric] : undefined;
  return paired ?? { value, low: value, high: value };
}

function outcomeOf({ least, most, strict }: Claim, { low, high }: Estimate, tie: number): Verdict["outcome"] {
  const inset = strict ? tie : -tie;
  if (low >= least + inset && high <= most - inset) return "holds";
  return high < least + inset || low > most - inset ? "fails" : "undecided";
}

/** The trials at which the interval would clear each bound that it now reaches, rounded up to one digit. */
function decidingTrials(claim: Claim, { value, low, high }: Estimate, trials: number): number | undefined {
  const { least, most, strict, other } = claim;
  const reached = [least, most].filter((end) => (strict ? low <= end && end <= high : low < end && end < high));
  const overreaches = reached.map((end) => (end < value ? value - low : high - value) / Math.abs(end - value));
  // An interval narrows with the square root of the trials, but the bound on an event never seen with their number.
  const power = value === 0 && !other ? 1 : 2;
  const needed = HEADROOM * trials * Math.max(1, ...overreaches) ** power;
  const step = 10 ** Math.floor(Math.log10(needed));
  return needed <= LIMITS.mostTrials ? Math.ceil(needed / step) * step : undefined;
}
