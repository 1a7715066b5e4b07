import type { Table } from "./rules-schema.ts";

/**
 * Figures from the Dark Heresy core rulebook, first edition: the perils from p. 163, and the phenomena
 * from p. 162, where neighbouring entries that change no number are grouped.
 */
export const WILD_TABLES: Record<string, Table> = {
  perils: {
    always: [{ corruption: 1 }],
    entries: {
      gibbering: {
        roll: "1-5",
        text: "The psyker babbles, and their mind may crack.",
        effects: [{ insanity: "1d5", resist: 0 }],
      },
      "warp-burn": { roll: "6-9", text: "Backlash leaves the psyker reeling.", effects: [] },
      concussion: { roll: "10-13", text: "The psyker is knocked senseless.", effects: [] },
      "psy-blast": { roll: "14-18", text: "A discharge hurls the psyker aloft.", effects: [{ fall: "1d10" }] },
      "soul-sear": {
        roll: "19-24",
        text: "The soul is scorched, and the gift shuts down.",
        effects: [{ corruption: 5 }, { condition: "lockedOut", until: "scene" }],
      },
      "locked-in": { roll: "25-30", text: "The mind is caged while the body lies still.", effects: [] },
      "time-skip": { roll: "31-38", text: "The psyker drops out of time for a while.", effects: [] },
      "psychic-mirror": { roll: "39-46", text: "The power rebounds on its wielder.", effects: [{ damage: "1d10+5" }] },
      "warp-whispers": {
        roll: "47-55",
        text: "Tainted voices tempt everyone near.",
        effects: [{ corruption: "1d10", resist: -20, who: "all" }],
      },
      "vice-versa": {
        roll: "56-61",
        text: "The psyker and an ally trade minds.",
        effects: [{ insanity: "1d5", who: "all" }],
      },
      "dark-summoning": { roll: "62-67", text: "A lesser daemon answers the call.", effects: [{ hazard: "daemon" }] },
      "ethereal-storm": {
        roll: "68-72",
        text: "Warp lightning lashes the whole party.",
        effects: [{ damage: "1d10", who: "all" }],
      },
      "blood-rain": {
        roll: "73-78",
        text: "A red storm makes every power perilous.",
        effects: [{ condition: "warpStorm", until: "scene" }],
      },
      "cataclysmic-blast": {
        roll: "79-82",
        text: "A detonation wounds the party and ruins the psyker's kit.",
        effects: [{ damage: "1d10+5", who: "all" }, { hazard: "gear" }],
      },
      "mass-possession": {
        roll: "83-86",
        text: "Daemons claw at every mind in range.",
        effects: [{ corruption: "1d5", who: "all" }],
      },
      "surly-bonds": {
        roll: "87-90",
        text: "Gravity flips, then drops everyone.",
        effects: [{ fall: "1d10*3", who: "all" }],
      },
      daemonhost: {
        roll: "91-99",
        text: "A daemon tries to take the psyker as its host.",
        effects: [{ lost: "possession", resist: -30 }],
      },
      "warp-feast": { roll: 100, text: "The Warp devours the psyker.", effects: [{ lost: "warp" }] },
    },
  },
  phenomena: {
    always: [],
    entries: {
      omens: { roll: "1-35", text: "Eerie signs that harm nobody.", effects: [] },
      "daemonic-mask": { roll: "36-38", text: "The psyker briefly looks like a daemon.", effects: [{ corruption: 1 }] },
      tremors: { roll: "39-53", text: "Rot, wind and shaking unsettle the area.", effects: [] },
      "warp-ghosts": {
        roll: "54-56",
        text: "Spectres test the party's nerve.",
        effects: [{ insanity: 1, resist: 0, who: "all" }],
      },
      upheavals: { roll: "57-65", text: "The surroundings lurch and howl.", effects: [] },
      "shadow-of-the-warp": {
        roll: "66-68",
        text: "The party glimpses the other side.",
        effects: [{ insanity: "1d5", resist: 0, who: "all" }],
      },
      "tech-scorn": { roll: "69-71", text: "Devices fail and weapons jam.", effects: [{ hazard: "gear" }] },
      "warp-madness": {
        roll: "72-74",
        text: "Frenzy takes the psyker's companions.",
        effects: [{ corruption: 1, who: "allies" }],
      },
      peril: { roll: "75-100", text: "Worse follows: roll on the Perils.", effects: [{ table: "perils" }] },
    },
  },
};
