import { describe, expect, test } from "vitest";
import { psykerOf } from "../support/scripted.ts";

// The rulings on hold and healing are with the clock, in campaign.test.ts.

const port = (ruling = {}, changes = {}) => psykerOf("port", { rules: { port: ruling }, ...changes });
const wild = (ruling = {}) => psykerOf("wild", { rules: { wild: ruling } });
const PUSH = { strength: "push" };

describe("port.doublesOnMiss", () => {
  test("true: doubles on a miss bring a phenomenon", () => {
    expect(port().face(PUSH, "d10=1 d10=1")).toMatchObject({ tier: "miss", phenomena: 1 });
  });

  test("false: only a success or a partial does", () => {
    const ruling = { doublesOnMiss: false, partial: { at: 7, effects: [] } };
    expect(port(ruling).face(PUSH, "d10=1 d10=1").phenomena).toBe(0);
    expect(port(ruling).face(PUSH, "d10=3 d10=3 d10=1")).toMatchObject({ tier: "partial", phenomena: 1 });
    expect(port(ruling).face(PUSH, "d10=5 d10=5").phenomena).toBe(1);
  });

  test("false: holds for a strength that always matches", () => {
    const ruling = { doublesOnMiss: false, strengths: { push: { phenomenon: "always" } } };
    expect(port(ruling).face(PUSH, "d10=1 d10=2").phenomena).toBe(0);
  });
});

test.each([
  [true, 1, 4],
  [false, 1, 3],
  [false, 5, 5],
])("port.exhaustionStacks %s: %i and a roll's 1 + 2 make %i", (exhaustionStacks, exhaustion, total) => {
  const ruling = { exhaustionStacks, strengths: { fettered: { onRoll: [{ exhaustion: 2 }] } } };
  const { face, state } = port(ruling, { state: { exhaustion } });
  face({ strength: "fettered" }, "d10=9 d10=10");
  expect(state.exhaustion).toBe(total);
});

describe("port.possession: accept", () => {
  const accept = { possession: "accept" };

  test("counts a pact, and burns no Fate", () => {
    const { face, state } = port(accept, { build: { fate: 1 } });
    expect(face(PUSH, "d10=9 d10=9")).toMatchObject({ loss: null, hazards: ["pact"] });
    expect(state.fate).toBe(1);
  });

  test("is no lost at all, so a later one counts", () => {
    expect(port(accept).suffer([{ lost: "possession" }, { lost: "warp" }]).loss).toBe("warp");
  });

  test("does not reach the wild variant", () => {
    expect(psykerOf("wild", { rules: { port: accept } }).suffer([{ lost: "possession" }]).loss).toBe("possession");
  });
});

test.each([
  ["port", PUSH, "d10=1 d10=2", "d10=8 d10=9"],
  ["wild", { dice: 1 }, "d100=99 d10h=1", "d100=1 d10h=1"],
])("%s.onMiss: a miss is free unless the ruling prices it", (variant, action, miss, hit) => {
  const priced = { rules: { [variant]: { onMiss: [{ insanity: 1 }] } } };
  expect(psykerOf(variant).face(action, miss).self).toEqual({});
  expect(psykerOf(variant, priced).face(action, miss).self).toEqual({ insanity: 1 });
  expect(psykerOf(variant, priced).face(action, hit).self).toEqual({});
});

test("reversed gravity under the sky is a fall of 25 metres for everyone", () => {
  const ruling = { tables: { push: { entries: { "reversed-gravity": { effects: [{ fall: 25, who: "all" }] } } } } };
  const told = port(ruling).face(PUSH, "d10=8 d10=8 d10=3");
  expect(told).toMatchObject({ hazards: [], self: { damage: 20 }, ally: { damage: 20 }, loss: "injury" });
});

test("wild.perilTable: phenomena reaches the perils as one phenomenon", () => {
  const told = wild({ perilTable: "phenomena" }).face({ dice: 1 }, "d100=1 d10h=10 d100=75 d100=100");
  expect(told).toMatchObject({ phenomena: 1, entries: ["phenomena.peril", "perils.warp-feast"], loss: "warp" });
});

test.each([
  ["before", 2, "4d10h=1", 2, 0],
  ["before", 1, "4d10h=9 d100=6", 1, 1],
  ["after", 2, "4d10h=7", 0, 0],
  ["after", 2, "4d10h=8", 1, 0],
  ["after", 2, "4d10h=9", 2, 0],
  ["after", 1, "4d10h=9 d100=6", 0, 1],
  ["after", 9, "4d10h=10 d100=6", 0, 1],
])("wild.internalise %s: at threshold 8, offering %i with '%s' pays %i", (ruling, offer, script, bought, phenomena) => {
  const told = wild({ internalise: ruling }).face({ dice: 4, internalise: offer }, `d100=1 ${script}`);
  expect(told).toMatchObject({ bought, phenomena });
});

describe("wild.immunity", () => {
  test("false: nothing negates a 10", () => {
    expect(wild().face({ dice: 1, internalise: 3 }, "d100=1 d10h=10 d100=6")).toMatchObject({
      bought: 0,
      phenomena: 1,
    });
  });

  test("true: a point or an invocation does, and nothing else", () => {
    const { face } = wild({ immunity: true });
    expect(face({ dice: 1, internalise: 3 }, "d100=1 d10h=10")).toMatchObject({ bought: 1, phenomena: 0 });
    expect(face({ dice: 1, invoke: true }, "d100=1 d100=1 d10h=10").phenomena).toBe(0);
    expect(face({ dice: 1 }, "d100=1 d10h=10 d100=6").phenomena).toBe(1);
  });
});

test.each([
  [100, 100, "degrees-2"],
  [95, 96, "miss"],
  [95, 95, "degrees-2"],
])("wild.maxChance %i: %i against 122 is %s", (maxChance, roll, tier) => {
  expect(wild({ maxChance }).face({ dice: 1 }, `d100=${roll} d10h=1`, { difficulty: 80 }).tier).toBe(tier);
});

test("fateSaves: [injury] leaves Fate unburned by the warp", () => {
  const fated = () => psykerOf("port", { rules: { fateSaves: ["injury"] }, build: { fate: 1 } });
  const { suffer, state } = fated();
  expect(suffer([{ lost: "warp" }]).loss).toBe("warp");
  expect(state.fate).toBe(1);
  expect(fated().suffer([{ damage: 99 }]).loss).toBeNull();
});
