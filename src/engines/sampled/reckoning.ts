import { Flag, Gauge, reading, showing } from "./gauges.ts";
import { maySpendMore } from "./hoard.ts";
import type { Place, Places } from "./places.ts";
import type { Step } from "./steps.ts";
import type { Reckoning } from "./tree.ts";

/**
 * Follows runs from a place whatever the gauges show, by adding up their steps.
 * `healed` is the damage gauge of a psyker just healed.
 */
export function byAddingUp(places: Places, root: Place, healed: number): Reckoning {
  const { regime } = root;
  return {
    follow(run) {
      run.change = withStep(run.parent?.change ?? 0, run.step, regime.wounded, healed);
      if (run.change & Flag.halts) return;
      if (!places.outlasts(root, reading(run.change, Gauge.session))) run.to = places.placeAt(regime, run.spot);
      else if (places.spots.dated) run.change |= Flag.seesOut;
    },
    mayExtend({ change, banked }, next) {
      const hurt = reading(change, Gauge.damage) > (change & Flag.heals ? healed : 0);
      // Healing would hide from the gauge the damage done before it.
      return !(hurt && next[0].heals) && maySpendMore(banked);
    },
  };
}

function withStep(change: number, step: Step, wounded: boolean, healed: number): number {
  if (step.heals ? wounded : step.change & Flag.kinds) return change | Flag.halts;
  const total = (change + (step.change & ~Flag.heals)) | (step.heals ? Flag.heals | showing(healed, Gauge.damage) : 0);
  return total & Flag.needsRulebook ? change | Flag.halts : total;
}
