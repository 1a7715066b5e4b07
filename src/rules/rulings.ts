import type { Variant } from "./vocabulary.ts";

/** A gap in the articles, closed by a rule that the designer may set either way. */
export interface Ruling {
  /** Its dotted path under `rules`. */
  key: string;
  /** The variant that it touches; both when absent. */
  variant?: Variant;
  /** Readings other than the one in the default rules. */
  alternatives: unknown[];
  question: string;
}

export const RULINGS: readonly Ruling[] = [
  {
    key: "port.doublesOnMiss",
    variant: "port",
    alternatives: [false],
    question: "Do doubles bring a phenomenon on a miss?",
  },
  {
    key: "port.exhaustionStacks",
    variant: "port",
    alternatives: [false],
    question: "Does a second Minor Success give a second −1?",
  },
  {
    key: "port.holdLapses",
    variant: "port",
    alternatives: ["scene", "session", "never"],
    question: "When is unspent hold lost?",
  },
  {
    key: "port.possession",
    variant: "port",
    alternatives: ["accept"],
    question: "Does the player take the daemon's bargain?",
  },
  {
    key: "port.onMiss",
    variant: "port",
    alternatives: [[{ insanity: 1 }]],
    question: "Does a miss in the port cost anything?",
  },
  {
    key: "port.tables.push.entries.reversed-gravity.effects",
    variant: "port",
    alternatives: [[{ fall: 25, who: "all" }]],
    question: "Does gravity reverse under a roof, or under the sky?",
  },
  {
    key: "wild.onMiss",
    variant: "wild",
    alternatives: [[{ insanity: 1 }]],
    question: "Does a miss with Warp Dice cost anything?",
  },
  {
    key: "wild.perilTable",
    variant: "wild",
    alternatives: ["phenomena"],
    question: "Is a peril rolled on the Perils table, or on the milder Phenomena?",
  },
  {
    key: "wild.internalise",
    variant: "wild",
    alternatives: ["after"],
    question: "Are points paid before or after the dice are seen?",
  },
  { key: "wild.immunity", variant: "wild", alternatives: [true], question: "Can the last 10 be negated?" },
  { key: "wild.maxChance", variant: "wild", alternatives: [95], question: "Can a d100 always fail?" },
  { key: "healing", alternatives: ["scene", "never"], question: "When does damage heal?" },
  { key: "fateSaves", alternatives: [["injury"]], question: "What can a Fate point cancel?" },
];
