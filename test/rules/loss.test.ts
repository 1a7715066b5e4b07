import { describe, expect, test } from "vitest";
import { psykerOf } from "../support/scripted.ts";

const WARP = { lost: "warp" };
const POSSESSION = { lost: "possession" };
/** Wounds 11 and a critical margin of 9, after soak 3. */
const INJURY = { damage: 23 };
const CORRUPTION = { corruption: 100 };
const INSANITY = { insanity: 100 };

function ending(effects, fate = 0) {
  const { suffer, state } = psykerOf("port", { build: { fate } });
  return { loss: suffer(effects).loss, ...state };
}

describe("loss", () => {
  test("does not come one short of each limit", () => {
    expect(ending([{ damage: 22 }, { corruption: 99 }, { insanity: 99 }]).loss).toBeNull();
  });

  test.each([
    ["warp", [INSANITY, CORRUPTION, INJURY, WARP]],
    ["injury", [INSANITY, CORRUPTION, INJURY]],
    ["corruption", [INSANITY, CORRUPTION]],
    ["insanity", [INSANITY]],
  ])("is by %s when that is the first cause to stand", (cause, effects) => {
    expect(ending(effects).loss).toBe(cause);
  });

  test("counts only a roll's first lost", () => {
    expect(ending([POSSESSION, WARP]).loss).toBe("possession");
    expect(ending([POSSESSION, WARP], 1).loss).toBeNull();
  });

  test("counts starting points", () => {
    expect(psykerOf("port", { build: { insanity: 98 } }).suffer([{ insanity: 2 }]).loss).toBe("insanity");
  });

  test("is checked after a need with no roll too", () => {
    expect(psykerOf("port", { state: { damage: 20 } }).face({ skip: true }).loss).toBe("injury");
  });
});

describe("Fate", () => {
  test("cancels a loss, and the roll's other effects stand", () => {
    expect(ending([WARP, { corruption: 7 }, { damage: 8 }], 2)).toMatchObject({
      loss: null,
      fate: 1,
      corruption: 7,
      damage: 5,
    });
  });

  test("resets damage when it cancels an injury", () => {
    expect(ending([INJURY], 1)).toMatchObject({ loss: null, fate: 0, damage: 0 });
  });

  test("is burned once for each cause, down the list", () => {
    expect(ending([WARP, INJURY], 1)).toMatchObject({ loss: "injury", fate: 0 });
    expect(ending([WARP, INJURY], 2)).toMatchObject({ loss: null, fate: 0 });
    expect(ending([WARP, CORRUPTION], 2)).toMatchObject({ loss: "corruption", fate: 1 });
  });

  test("cannot cancel corruption or insanity", () => {
    expect(ending([CORRUPTION], 1)).toMatchObject({ loss: "corruption", fate: 1 });
    expect(ending([INSANITY], 1)).toMatchObject({ loss: "insanity", fate: 1 });
  });
});
