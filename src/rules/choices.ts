import { range } from "../common/collections.ts";
import { LIMITS } from "../common/limits.ts";
import type { Need } from "./psyker-schema.ts";
import type { Stage } from "./setup.ts";
import type { Action } from "./strategy.ts";
import { POOL_WORDS } from "./vocabulary.ts";
import { usefulPoints } from "./wild.ts";
import { poolSize, whyForbidden } from "./wild-pool.ts";

export function mayTake(stage: Stage, action: Action): boolean {
  return stage.variant === "port" || !whyForbidden(stage, action);
}

/** Every action worth considering at some stage, the more cautious first. Invoking costs nothing, so all invoke. */
export function actionsOnOffer(stages: readonly Stage[], needs: readonly Need[]): Action[] {
  const { variant, rules } = stages[0];
  if (variant === "port")
    return [{ skip: true }, ...Object.keys(rules.port.strengths).map((strength) => ({ strength }))];

  const most = (of: (stage: Stage, need: Need) => number): number =>
    stages.reduce((top, stage) => needs.reduce((inStage, need) => Math.max(inStage, of(stage, need)), top), 0);
  const largestPool = Math.min(
    LIMITS.dice,
    most((stage, need) => poolSize(stage, need, "max")),
  );
  const rolls = [...range(1, largestPool), ...POOL_WORDS].flatMap((dice) => {
    const points = most((stage, need) => usefulPoints(stage, poolSize(stage, need, dice)));
    return range(0, points).map((internalise): Action => ({ dice, ...(internalise && { internalise }), invoke: true }));
  });
  return [{ skip: true }, ...rolls.filter((action) => stages.some((stage) => mayTake(stage, action)))];
}
