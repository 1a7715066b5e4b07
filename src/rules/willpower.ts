import { formulaOf } from "../dice/amount.ts";
import { oneDie } from "../dice/chance.ts";
import type { PortBuild, WildBuild } from "./psyker-schema.ts";
import type { Turn } from "./turn.ts";

export const PERCENTILE = oneDie(100);

/** A Willpower test, as the variant in play makes it. */
export function testWillpower(turn: Turn, modifier: number, purpose: "resistance" | "invocation"): boolean {
  const { variant, rules, build } = turn.stage;
  const passed =
    variant === "port"
      ? turn.roll(formulaOf(rules.port.dice).dice, purpose) + (build.port as PortBuild).willpower + modifier >=
        rules.port.target
      : turn.roll(PERCENTILE, purpose) <= (build.wild as WildBuild).stats.willpower + modifier;
  turn.note({ type: "test", purpose, passed });
  return passed;
}
