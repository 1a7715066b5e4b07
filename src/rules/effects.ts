import { rollAmount } from "../dice/amount.ts";
import { oneDie } from "../dice/chance.ts";
import { NOTHING, type Outcome, only } from "./outcome.ts";
import type { Effect, Table } from "./rules-schema.ts";
import type { Stage } from "./setup.ts";
import { DURATION } from "./state.ts";
import { facesOf, rungAt } from "./tables.ts";
import type { Turn } from "./turn.ts";
import type { Doom, Track } from "./vocabulary.ts";
import { testWillpower } from "./willpower.ts";

/** What a possession counts as when the player takes the daemon's bargain. */
export const PACT = "pact";

export function applyEffect(turn: Turn, effect: Effect): Outcome {
  if (effect.chance !== undefined && !turn.happens(effect.chance, "chance")) return NOTHING;
  if (effect.resist !== undefined && turn.play(resists, effect)) return NOTHING;
  return takeEffect(turn, effect);
}

function resists(turn: Turn, effect: Effect): boolean {
  return testWillpower(turn, effect.resist ?? 0, "resistance");
}

function takeEffect(turn: Turn, effect: Effect): Outcome {
  const { corruption, insanity, damage, fall, lost, condition, until = "scene", exhaustion, hazard, table } = effect;
  if (corruption !== undefined) return suffer(turn, effect, "corruption", rollAmount(turn, corruption, "corruption"));
  if (insanity !== undefined) return suffer(turn, effect, "insanity", rollAmount(turn, insanity, "insanity"));
  if (damage !== undefined) return injure(turn, effect, rollAmount(turn, damage, "damage"));
  if (fall !== undefined) return injure(turn, effect, rollAmount(turn, turn.play(rungFallen, effect), "fall damage"));
  if (lost !== undefined) return doom(turn, lost);
  if (exhaustion !== undefined) return only("exhaustion", exhaustion);
  if (table !== undefined) {
    return turn.apply(enter(turn, table, turn.play(rollEntry, tablesOf(turn.stage)[table])));
  }
  if (condition !== undefined) {
    turn.note({ type: "condition", condition, until });
    return only(condition, DURATION[until]);
  }
  if (hazard !== undefined) turn.note({ type: "hazard", name: hazard });
  return NOTHING;
}

function rungFallen(turn: Turn, { fall = 0 }: Effect): number | string {
  return rungAt(turn.stage.rules.falling, rollAmount(turn, fall, "metres fallen")) ?? 0;
}

function injure(turn: Turn, effect: Effect, rolled: number): Outcome {
  return suffer(turn, effect, "damage", Math.max(0, rolled - turn.stage.build.soak));
}

function suffer(turn: Turn, { who = "self" }: Effect, track: Track, amount: number): Outcome {
  if (who !== "allies") turn.note({ type: "points", track, amount, who: "self" });
  if (who !== "self") turn.note({ type: "points", track, amount, who: "ally" });
  return who === "allies" ? NOTHING : only(track, amount);
}

export function becomesPact({ variant, rules }: Pick<Stage, "variant" | "rules">, lost: Doom): boolean {
  return lost === "possession" && variant === "port" && rules.port.possession === "accept";
}

function doom(turn: Turn, lost: Doom): Outcome {
  const pact = becomesPact(turn.stage, lost);
  turn.note(pact ? { type: "hazard", name: PACT } : { type: "lost", doom: lost });
  return pact ? NOTHING : { ...NOTHING, lost };
}

export function tablesOf({ variant, rules }: Pick<Stage, "variant" | "rules">): Record<string, Table> {
  return rules[variant].tables;
}

function rollEntry(turn: Turn, table: Table): string {
  const faces = facesOf(table);
  return faces[turn.roll(oneDie(faces.length), "table") - 1];
}

/** Counts an entry as having come up, and lists the effects that it brings. */
export function enter(turn: Turn, table: string, entry: string): Effect[] {
  turn.note({ type: "entry", table, entry });
  const { always, entries } = tablesOf(turn.stage)[table];
  return [...always, ...entries[entry].effects];
}
