import { significant } from "../../common/format.ts";
import type { Measurements, Method } from "../../metrics/measurements.ts";
import type { Setup } from "../../rules/setup.ts";
import { type Offer, offersOf, type Question, type Refusal } from "./question.ts";
import { rollsInARow, rollsUntilPhenomenon } from "./setups.ts";

/** Gives each setup's measurements, in order. */
export type Measure = (setups: Setup[]) => Promise<Measurements[]>;

/** Probabilities, and means for the points, Fate and hazards. */
export interface Risk {
  phenomenon: number;
  death: number;
  fateBurned: number;
  corruption: number;
  insanity: number;
  hazards: Record<string, number>;
}

/** The odds of one roll of one choice. */
export interface Odds extends Risk, Omit<Offer, "action"> {
  success: number;
  /** The probability of each way that the roll can end. */
  tiers: Record<string, number>;
  /** Here `phenomenon` is the chance of at least one. */
  inARow?: Risk & { rolls: number };
  method: Method;
}

export interface Answer {
  question: Question;
  odds: Odds[];
  refusals: Refusal[];
}

const DIGITS = 12;

/** Answers every question with one call of `measure`. */
export async function answerAll(questions: readonly Question[], measure: Measure): Promise<Answer[]> {
  const sorted = questions.map((question) => ({ question, ...offersOf(question) }));
  const setups = sorted.flatMap(({ question, offers }) => offers.flatMap((offer) => setupsOf(question, offer)));
  const measured = await measure(setups);
  return sorted.map(({ question, offers, refusals }) => ({
    question,
    refusals,
    odds: offers.map((offer) => oddsOf(question, offer, measured.splice(0, question.rolls ? 3 : 1))),
  }));
}

function setupsOf(question: Question, offer: Offer): Setup[] {
  const { rolls } = question;
  const one = rollsInARow(question, offer, 1);
  return rolls ? [one, rollsInARow(question, offer, rolls), rollsUntilPhenomenon(question, offer, rolls)] : [one];
}

function oddsOf({ rolls }: Question, { choice, plan }: Offer, measured: Measurements[]): Odds {
  const [one, many, untilPhenomenon] = measured;
  const odds: Odds = {
    choice,
    plan,
    success: read(one, "met"),
    ...riskOf(one),
    tiers: family(one, "tier."),
    method: measured.every(({ method }) => method === "exact") ? "exact" : "sampled",
  };
  return rolls ? { ...odds, inARow: { rolls, ...riskOf(many), phenomenon: phenomenaOf(untilPhenomenon) } } : odds;
}

function riskOf(measurements: Measurements): Risk {
  return {
    phenomenon: read(measurements, "phenomenon"),
    death: read(measurements, "death"),
    fateBurned: read(measurements, "fateBurned"),
    corruption: read(measurements, "corruption"),
    insanity: read(measurements, "insanity"),
    hazards: family(measurements, "hazard."),
  };
}

function phenomenaOf({ metrics }: Measurements): number {
  return significant(metrics.phenomenon.value * metrics.rolls.value, DIGITS);
}

function read({ metrics }: Measurements, metric: string): number {
  return significant(metrics[metric]?.value ?? 0, DIGITS);
}

/** The metrics under a prefix that are above 0, by the rest of their names. */
function family(measurements: Measurements, prefix: string): Record<string, number> {
  const names = Object.keys(measurements.metrics).filter((name) => name.startsWith(prefix));
  const values = names.map((name) => [name.slice(prefix.length), read(measurements, name)] as const);
  return Object.fromEntries(values.filter(([, value]) => value > 0));
}

/** From the safest choice to the boldest: by the chance of loss, then of burning Fate, then by the points at stake. */
export function byRisk(odds: readonly Odds[]): Odds[] {
  const points = ({ corruption, insanity }: Odds): number => corruption + insanity;
  return odds.toSorted(
    (a, b) => a.death - b.death || a.fateBurned - b.fateBurned || points(a) - points(b) || a.phenomenon - b.phenomenon,
  );
}
