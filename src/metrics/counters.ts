import { remember, unique } from "../common/collections.ts";
import type { Setup } from "../rules/setup.ts";
import type { Happening } from "../rules/turn.ts";
import { CAUSES, type Cause } from "../rules/vocabulary.ts";
import { describeMetric, entryMetric, GAINS, metricsOf } from "./catalogue.ts";
import type { Tallies } from "./tallies.ts";

/** The counters that every cell has, in the same places. */
const FIXED = ["campaigns", "fateBurned", ...CAUSES.map((cause) => `death.${cause}`), "met.minor", "met.major"];
export const CAMPAIGNS = FIXED.indexOf("campaigns");
export const FATE_BURNED = FIXED.indexOf("fateBurned");
const FIRST_DEATH = FIXED.indexOf(`death.${CAUSES[0]}`);

export function deathCounter(cause: Cause): number {
  return FIRST_DEATH + CAUSES.indexOf(cause);
}

export function lineCounter(line: number): number {
  return FIXED.length + line;
}

/** Where each running total of a cell lives in `Tallies.counts`, and what adds to it. */
export class Counters {
  readonly metrics: string[];
  readonly length: number;
  private readonly indices: Map<string, number>;
  private readonly families: Record<"tier" | "met" | "hazard" | "ally", Map<string, number>> = {
    tier: new Map(),
    met: new Map(),
    hazard: new Map(),
    ally: new Map(),
  };

  constructor(setup: Setup) {
    this.metrics = metricsOf(setup);
    const summed = this.metrics.filter((name) => ["mean", "rate"].includes(describeMetric(name).kind));
    const names = unique([...FIXED, ...setup.strategy.map((_, line) => `line ${line}`), ...summed]);
    this.indices = new Map(names.map((name, index) => [name, index]));
    this.length = names.length;
  }

  indexOf(name: string): number {
    const index = this.indices.get(name);
    if (index === undefined) throw new Error(`This cell has no counter for ${name}`);
    return index;
  }

  /** Calls `add` for each counter that a happening raises. */
  count(happening: Happening, add: (counter: number, amount: number) => void): void {
    if (happening.type === "rolled") {
      add(this.indexOf("rolls"), 1);
      add(this.indexIn("tier", happening.tier), 1);
    } else if (happening.type === "met") {
      add(this.indexOf("met"), 1);
      add(this.indexIn("met", happening.need), 1);
    } else if (happening.type === "phenomenon") add(this.indexOf("phenomenon"), 1);
    else if (happening.type === "entry") add(this.indexOf(entryMetric(happening.table, happening.entry)), 1);
    else if (happening.type === "hazard") add(this.indexIn("hazard", happening.name), 1);
    else if (happening.type === "bought") add(this.indexOf("corruption.bought"), happening.amount);
    else if (happening.type === "points") {
      // The psyker's own corruption and insanity stop at a limit, so they are counted when the campaign ends.
      if (happening.who === "ally") add(this.indexIn("ally", happening.track), happening.amount);
      else if (happening.track === "damage") add(this.indexOf("damage"), happening.amount);
    }
  }

  /** Spares spelling out a dotted name for every roll. */
  private indexIn(family: keyof Counters["families"], member: string): number {
    return remember(this.families[family], member, () => this.indexOf(`${family}.${member}`));
  }

  /** Fills in the counters that follow from how the campaigns ended. */
  close(tallies: Tallies, campaigns: number): void {
    tallies.counts[CAMPAIGNS] = campaigns;
    for (const gain of GAINS) {
      tallies.counts[this.indexOf(gain)] = tallies[gain].reduce((total, count, points) => total + count * points, 0);
    }
  }
}
