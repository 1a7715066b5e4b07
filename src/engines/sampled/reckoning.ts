import { remember } from "../../common/collections.ts";
import { Flag, Gauge, reading, showing } from "./gauges.ts";
import { maySpendMore, NONE_BANKED } from "./hoard.ts";
import type { Place, Places } from "./places.ts";
import type { Step } from "./steps.ts";
import type { Reckoning, Run } from "./tree.ts";
import type { Zone, Zones } from "./zones.ts";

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

/**
 * Follows runs from the start of a campaign by asking the rulebook. A run's `change` is all that the gauges then show,
 * and runs that leave the campaign alike are joined.
 */
export function byPlaying(places: Places, zones: Zones): Reckoning {
  const entrance = zones.entrance();
  const latest = new Map<Zone | undefined, Map<Place | undefined, Map<number, Run>>>();
  return {
    follow(run) {
      const { parent, step } = run;
      const { zone, gauges } = zones.after(parent?.zone ?? entrance.zone, parent?.change ?? entrance.gauges, step);
      run.zone = zone;
      run.change = gauges;
      run.to = zone.regime && places.placeAt(zone.regime, run.spot);
    },
    // A rare step needs a stop. So does an overdraft, which only a spot with plenty of hold can lead to.
    mayExtend: ({ spot }, next) => !next.at(-1)?.rareOf && !places.spots.hoard.hasPlenty(spot.state),
    twinOf(run) {
      if (run.banked !== NONE_BANKED) return undefined;
      const byPlace = remember(latest, run.zone, () => new Map());
      const byGauges = remember(byPlace, run.to, () => new Map<number, Run>());
      const twin = byGauges.get(run.change);
      if (twin && !twin.isFork) return twin;
      byGauges.set(run.change, run);
      return undefined;
    },
  };
}

function withStep(change: number, step: Step, wounded: boolean, healed: number): number {
  if (step.heals ? wounded : step.change & Flag.kinds) return change | Flag.halts;
  const total = (change + (step.change & ~Flag.heals)) | (step.heals ? Flag.heals | showing(healed, Gauge.damage) : 0);
  return total & Flag.needsRulebook ? change | Flag.halts : total;
}
