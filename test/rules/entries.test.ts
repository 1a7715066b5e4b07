import { expect, test } from "vitest";
import { psykerOf } from "../support/scripted.ts";

const QUIET = { self: {}, ally: {}, hazards: [], loss: null, conditions: [] };
const both = (points) => ({ self: points, ally: points });

/** What a roll did, in the shape of QUIET. */
function aftermath({ face, state }, action, script) {
  const { entries, self, ally, hazards, loss } = face(action, script);
  const conditions = ["pushOnly", "warpStorm", "lockedOut"].filter((condition) => state[condition]);
  return { entries, self, ally, hazards, loss, conditions };
}

const FETTERED = "echoes stench frost spooked-animals spoilage cracked-mirrors withering weeping-blood breathlessness";

test.each([
  ...[...FETTERED.split(" "), "darkness"].map((entry, index) => ["fettered", index + 1, entry, "", {}]),
  ["unfettered", 1, "visage", "", { self: { corruption: 1 } }],
  ["unfettered", 2, "dead-machines", "", { hazards: ["gear"] }],
  ["unfettered", 3, "apparitions", "", both({ insanity: 1 })],
  ["unfettered", 4, "earthquake", "", {}],
  ["unfettered", 5, "wail", "", {}],
  ["unfettered", 6, "mind-surge", "d5=4", { self: { insanity: 4 } }],
  ["unfettered", 7, "warp-glimpse", "2d5l=2", both({ insanity: 2 })],
  ["unfettered", 8, "shockwave", "", { hazards: ["shock"] }],
  ["unfettered", 9, "rage", "", { ally: { corruption: 1 } }],
  ["unfettered", 10, "flung", "d10=5", both({ damage: 5 })],
  ["push", 1, "time-skip", "", {}],
  ["push", 2, "blood-rain", "", { conditions: ["pushOnly"] }],
  ["push", 3, "body-swap", "d10=6", both({ insanity: 6 })],
  ["push", 4, "dark-energies", "d10=6", { self: { corruption: 6 }, conditions: ["lockedOut"] }],
  ["push", 5, "warp-touch", "", { hazards: ["dread"] }],
  ["push", 6, "daemon", "", { hazards: ["daemon"] }],
  ["push", 7, "explosion", "2d10h=9", { ...both({ damage: 6 }), hazards: ["gear"] }],
  ["push", 8, "reversed-gravity", "", { hazards: ["fall"] }],
  ["push", 9, "possession", "", { loss: "possession" }],
  ["push", 10, "rift", "", { loss: "warp" }],
])("%s doubles of %i bring %s", (strength, face, entry, script, effects) => {
  const told = aftermath(psykerOf("port"), { strength }, `d10=${face} d10=${face} ${script}`);
  expect(told).toEqual({ ...QUIET, ...effects, entries: [`${strength}.${entry}`] });
});

function expectEntry(perilTable, faces, entry, script, effects) {
  for (const face of faces) {
    const psyker = psykerOf("wild", { rules: { wild: { perilTable } } });
    const told = aftermath(psyker, { dice: 1 }, `d100=1 d10h=10 d100=${face} ${script}`);
    expect(told).toEqual({ ...QUIET, entries: [`${perilTable}.${entry}`], ...effects });
  }
}

test.each([
  [[1, 5], "gibbering", "d100=33 d5=3", { self: { insanity: 3 } }],
  [[6, 9], "warp-burn", "", {}],
  [[10, 13], "concussion", "", {}],
  [[14, 18], "psy-blast", "d10=6 d10=2", { self: { damage: 4 } }],
  [[19, 24], "soul-sear", "", { self: { corruption: 6 }, conditions: ["lockedOut"] }],
  [[25, 30], "locked-in", "", {}],
  [[31, 38], "time-skip", "", {}],
  [[39, 46], "psychic-mirror", "d10=4", { self: { damage: 6 } }],
  [[47, 55], "warp-whispers", "d100=13 d10=4", { self: { corruption: 5 }, ally: { corruption: 4 } }],
  [[56, 61], "vice-versa", "d5=2", both({ insanity: 2 })],
  [[62, 67], "dark-summoning", "", { hazards: ["daemon"] }],
  [[68, 72], "ethereal-storm", "d10=8", both({ damage: 5 })],
  [[73, 78], "blood-rain", "", { conditions: ["warpStorm"] }],
  [[79, 82], "cataclysmic-blast", "d10=8", { ...both({ damage: 10 }), hazards: ["gear"] }],
  [[83, 86], "mass-possession", "d5=3", { self: { corruption: 4 }, ally: { corruption: 3 } }],
  [[87, 90], "surly-bonds", "d10=4 d10=1", both({ damage: 7 })],
  [[91, 99], "daemonhost", "d100=3", { loss: "possession" }],
  [[91, 99], "daemonhost", "d100=2", {}],
  [[100], "warp-feast", "", { loss: "warp" }],
])("a peril of %j is %s, and costs a Corruption Point", (faces, entry, script, effects) => {
  expectEntry("perils", faces, entry, script, { ...effects, self: { corruption: 1, ...effects.self } });
});

test.each([
  [[1, 35], "omens", "", {}],
  [[36, 38], "daemonic-mask", "", { self: { corruption: 1 } }],
  [[39, 53], "tremors", "", {}],
  [[54, 56], "warp-ghosts", "d100=33", both({ insanity: 1 })],
  [[57, 65], "upheavals", "", {}],
  [[66, 68], "shadow-of-the-warp", "d100=33 d5=4", both({ insanity: 4 })],
  [[69, 71], "tech-scorn", "", { hazards: ["gear"] }],
  [[72, 74], "warp-madness", "", { ally: { corruption: 1 } }],
  [[75, 100], "peril", "d100=6", { self: { corruption: 1 }, entries: ["phenomena.peril", "perils.warp-burn"] }],
])("a phenomenon of %j is %s", (faces, entry, script, effects) => {
  expectEntry("phenomena", faces, entry, script, effects);
});
