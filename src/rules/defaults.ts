import { PORT_TABLES } from "./defaults-port-tables.ts";
import { WILD_TABLES } from "./defaults-wild-tables.ts";
import type { Rules } from "./rules-schema.ts";

/** For a build that does not give its own. */
export const PLAIN_BODY = { wounds: 11, soak: 3 };

/** The rules that a scenario's house rules are merged over, with every field spelt out. */
export const DEFAULT_RULES: Rules = {
  limits: { corruption: 100, insanity: 100, critical: 9 },
  healing: "session",
  fateSaves: ["warp", "possession", "injury"],
  falling: {
    3: "1d10+3",
    6: "1d10+5",
    9: "1d10+7",
    12: "1d10+9",
    15: "1d10+11",
    18: "1d10+13",
    21: "1d10+15",
    24: "1d10+17",
    25: "1d10+20",
  },
  port: {
    dice: "2d10",
    target: 10,
    disciplineAt: 3,
    doublesOnMiss: true,
    exhaustionStacks: true,
    holdLapses: "rest",
    possession: "refuse",
    onMiss: [],
    strengths: {
      fettered: { modifier: 0, phenomenon: "doubles", onRoll: [], onMiss: [] },
      unfettered: { modifier: 0, phenomenon: "doubles", onRoll: [], onMiss: [] },
      push: { modifier: 0, phenomenon: "doubles", onRoll: [], onMiss: [] },
    },
    ratings: {
      1: { unfettered: "minor", push: "basic" },
      2: { fettered: "minor", unfettered: "basic", push: "major" },
      4: { fettered: "basic", unfettered: "major", push: "absolute" },
    },
    tiers: {
      minor: { minor: { exhaustion: 1, minorHold: 0, majorHold: 0, effects: [] } },
      basic: { minor: { exhaustion: 0, minorHold: 0, majorHold: 0, effects: [] } },
      major: {
        minor: { exhaustion: 0, minorHold: 1, majorHold: 0, effects: [] },
        major: { exhaustion: 0, minorHold: 0, majorHold: 0, effects: [] },
      },
      absolute: {
        minor: { exhaustion: 0, minorHold: 2, majorHold: 0, effects: [] },
        major: { exhaustion: 0, minorHold: 0, majorHold: 1, effects: [] },
      },
    },
    tables: PORT_TABLES,
  },
  wild: {
    dieBonus: 10,
    focusBonus: 10,
    perilOn: 10,
    maxChance: 100,
    perilTable: "perils",
    internalise: "before",
    immunity: false,
    onMiss: [],
    grades: { zeta: 2, epsilon: 4, delta: 6, gamma: 8, beta: 10, alpha: "unlimited" },
    tables: WILD_TABLES,
  },
};
