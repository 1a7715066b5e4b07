import { unique } from "../common/collections.ts";
import { ceilingOf } from "./outcome.ts";
import { type Setup, stagesOf } from "./setup.ts";
import { startingState } from "./state.ts";
import { type Atom, compare, type Line, NEVER, type Quantity, whatRemains } from "./strategy.ts";

type Range = [lowest: number, highest: number];

/**
 * The strategy without the tests that come out alike all through this campaign, such as `scene < 4` with three scenes.
 * It picks the same lines, and shows an engine fewer thresholds.
 */
export function withoutSettledTests(setup: Setup): Line[] {
  const ranges = rangesOf(setup);
  const kinds = unique(setup.campaign.needs.map(({ need }) => need));
  const verdict = (atom: Atom): boolean | undefined => {
    if (atom.op === "under") return undefined;
    if (atom.op === "need") return agreed(kinds.map((kind) => kind === atom.kind));
    const [lowest, highest] = ranges[atom.quantity];
    const values = [lowest, highest, ...(lowest < atom.value && atom.value < highest ? [atom.value] : [])];
    return agreed(values.map((value) => compare(value, atom.op, atom.value)));
  };
  let decided = false;
  return setup.strategy.map(({ when, action }) => {
    const left = !decided && (!when || whatRemains(when, verdict));
    decided ||= left === true;
    return left === true ? { action } : { when: left || NEVER, action };
  });
}

function agreed(results: readonly boolean[]): boolean | undefined {
  return results.every((result) => result === results[0]) ? results[0] : undefined;
}

/** What each quantity can be when a need arises. */
function rangesOf(setup: Setup): Record<Quantity, Range> {
  const { corruption, insanity, damage, fate, exhaustion } = startingState(setup);
  const ratings = stagesOf(setup).map(({ build }) => build.psyRating);
  const ofThePort: Range = [0, setup.variant === "port" ? Number.POSITIVE_INFINITY : 0];
  return {
    session: [1, setup.campaign.sessions],
    scene: [1, setup.campaign.scenes],
    psyRating: [Math.min(...ratings), Math.max(...ratings)],
    corruption: [corruption, ceilingOf(setup, "corruption") - 1],
    insanity: [insanity, ceilingOf(setup, "insanity") - 1],
    damage: [0, Math.max(damage, ceilingOf(setup, "damage") - 1)],
    fate: [0, fate],
    exhaustion: [0, Math.max(exhaustion, ofThePort[1])],
    minorHold: ofThePort,
    majorHold: ofThePort,
  };
}
