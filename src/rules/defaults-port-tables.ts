import type { Table } from "./rules-schema.ts";

/** The port's phenomena, by strength. The matching dice pick the entry. */
export const PORT_TABLES: Record<string, Table> = {
  fettered: {
    always: [],
    entries: {
      echoes: { roll: 1, text: "Speech nearby rings hollow for a moment.", effects: [] },
      stench: { roll: 2, text: "The air turns foul.", effects: [] },
      frost: { roll: 3, text: "Rime settles on everything close by.", effects: [] },
      "spooked-animals": { roll: 4, text: "Beasts nearby take fright.", effects: [] },
      spoilage: { roll: 5, text: "Rations nearby go bad.", effects: [] },
      "cracked-mirrors": { roll: 6, text: "Nearby mirrors split.", effects: [] },
      withering: { roll: 7, text: "Greenery close by shrivels.", effects: [] },
      "weeping-blood": { roll: 8, text: "Walls and statues bleed.", effects: [] },
      breathlessness: { roll: 9, text: "Those close by are briefly winded.", effects: [] },
      darkness: { roll: 10, text: "The light fails for a moment.", effects: [] },
    },
  },
  unfettered: {
    always: [],
    entries: {
      visage: { roll: 1, text: "The psyker's face turns monstrous for an instant.", effects: [{ corruption: 1 }] },
      "dead-machines": { roll: 2, text: "Machines stall and guns run dry.", effects: [{ hazard: "gear" }] },
      apparitions: { roll: 3, text: "Phantoms flicker among the party.", effects: [{ insanity: 1, who: "all" }] },
      earthquake: { roll: 4, text: "A tremor throws everyone down.", effects: [] },
      wail: { roll: 5, text: "A shriek deafens the party and breaks glass.", effects: [] },
      "mind-surge": { roll: 6, text: "Raw power floods the psyker's thoughts.", effects: [{ insanity: "1d5" }] },
      "warp-glimpse": { roll: 7, text: "The party sees into the Warp.", effects: [{ insanity: "1d5l", who: "all" }] },
      shockwave: { roll: 8, text: "A blast of thought stuns bystanders.", effects: [{ hazard: "shock" }] },
      rage: { roll: 9, text: "Companions turn on each other.", effects: [{ corruption: 1, who: "allies" }] },
      flung: { roll: 10, text: "Everyone close is tossed four metres up.", effects: [{ fall: 4, who: "all" }] },
    },
  },
  push: {
    always: [],
    entries: {
      "time-skip": { roll: 1, text: "The psyker loses half a minute.", effects: [] },
      "blood-rain": {
        roll: 2,
        text: "A red downpour leaves only Push on offer.",
        effects: [{ condition: "pushOnly", until: "scene" }],
      },
      "body-swap": {
        roll: 3,
        text: "The psyker and an ally briefly trade bodies.",
        effects: [{ insanity: "1d10", who: "all" }],
      },
      "dark-energies": {
        roll: 4,
        text: "Taint floods in, and the gift shuts down.",
        effects: [{ corruption: "1d10" }, { condition: "lockedOut", until: "scene" }],
      },
      "warp-touch": { roll: 5, text: "Dread grips everyone for some way around.", effects: [{ hazard: "dread" }] },
      daemon: { roll: 6, text: "A lesser daemon steps through.", effects: [{ hazard: "daemon" }] },
      explosion: {
        roll: 7,
        text: "A detonation wounds those close and ruins their kit.",
        effects: [{ damage: "1d10h", who: "all" }, { hazard: "gear" }],
      },
      "reversed-gravity": { roll: 8, text: "Down becomes up for half a minute.", effects: [{ hazard: "fall" }] },
      possession: {
        roll: 9,
        text: "A daemon seizes the psyker and names its price.",
        effects: [{ lost: "possession" }],
      },
      rift: { roll: 10, text: "The Warp swallows the psyker for good.", effects: [{ lost: "warp" }] },
    },
  },
};
