import { cumulativeOf } from "../../dice/binomial.ts";
import { NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Branch } from "../enumerate/odds.ts";
import type { Step } from "./steps.ts";

/** A need as one line of the strategy meets it. */
export interface Roll {
  /** The same in every thread, whatever it has played before. */
  name: string;
  line: number;
  /** One outcome of each family. Those in a family differ only in their points and dooms. */
  families: Outcome[];
  common: Source[];
  /** Too many and too unlikely for any table. One step stands for them all, and one is drawn when it comes up. */
  rare: Source[];
  rareCumulative: number[];
}

/** One way for the need to go: a branch of the roll, or none if the need did not arise. */
export interface Source {
  probability: number;
  outcome: Outcome;
  family: number;
  branch: Branch | undefined;
  /** Of a rare one, once it has been drawn. */
  step: Step | undefined;
}

/** A roll's outcomes past this many, or past this much probability, are rare. */
const MOST_COMMON = 500;
const COMMON_SHARE = 0.9999;

/** For a need that arises with this chance, and then has these branches, likeliest first. */
export function newRoll(name: string, line: number, chance: number, branches: readonly Branch<Outcome>[]): Roll {
  const familyKeys = new Map<string, number>();
  const families: Outcome[] = [];
  const sourceOf = (probability: number, branch?: Branch<Outcome>): Source => {
    const outcome = branch?.value ?? NOTHING;
    const key = Object.values({ ...outcome, corruption: 0, insanity: 0, damage: 0, lost: null }).join();
    const family = familyKeys.get(key) ?? families.push(outcome) - 1;
    familyKeys.set(key, family);
    return { probability, outcome, family, branch, step: undefined };
  };

  const common = branches.map((branch) => sourceOf(chance * branch.probability, branch));
  const enough = cumulativeOf(branches).findIndex((covered) => covered >= COMMON_SHARE);
  const rare = common.splice(Math.min(enough, MOST_COMMON));
  if (chance < 1) common.push(sourceOf(1 - chance));
  return { name, line, families, common, rare, rareCumulative: cumulativeOf(rare) };
}
