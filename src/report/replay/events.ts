import { formatPercent, formatSigned, listWords, plural } from "../../common/format.ts";
import { type Dice, readFaces } from "../../dice/chance.ts";
import type { StoryEvent } from "../../engines/replay/story.ts";
import { tablesOf } from "../../rules/effects.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Setup } from "../../rules/setup.ts";
import type { Condition, Doom } from "../../rules/vocabulary.ts";

export const CONDITION_WORDS: Record<Condition, string> = {
  pushOnly: "Push only",
  warpStorm: "in a Warp storm",
  lockedOut: "locked out",
};

const DOOM_WORDS: Record<Doom, string> = {
  warp: "The Warp takes the psyker.",
  possession: "A daemon takes the psyker.",
};

export function planText(plan: Plan): string {
  switch (plan.type) {
    case "idle":
      return `No roll: ${plan.reason}.`;
    case "hold":
      return `Spends one ${plan.need} hold.`;
    case "port":
      return `Rolls ${plan.strength} at ${formatSigned(plan.bonus)}; a success is ${plan.tier}.`;
    case "wild":
      return `Rolls ${plural(plan.dice, "Warp Die", "Warp Dice")} for a target of ${plan.target}.`;
  }
}

export function eventText(setup: Setup, event: StoryEvent): string {
  switch (event.type) {
    case "dice":
      return diceText(event.dice, event.faces, event.purpose);
    case "chance":
      return `A ${formatPercent(event.probability)} chance ${event.happened ? "comes up" : "passes by"}.`;
    case "rolled":
      return `${event.total} against ${event.target}: ${event.tier}.`;
    case "met":
      return "The need is met.";
    case "test":
      return `The ${event.purpose} test ${event.passed ? "succeeds" : "fails"}.`;
    case "threshold":
      return `A Warp Die of ${event.threshold} or more is a peril, before any points are paid.`;
    case "bought":
      return `Internalises: +${event.amount} corruption.`;
    case "phenomenon":
      return "A phenomenon!";
    case "entry": {
      const { text } = tablesOf(setup)[event.table].entries[event.entry];
      return `${event.entry}, on the ${event.table} table${text ? `: ${text}` : "."}`;
    }
    case "points":
      return `${event.who === "self" ? "The psyker" : "An ally"} takes ${event.amount} ${event.track}${event.track === "damage" ? " after soak" : ""}.`;
    case "hazard":
      return `Hazard: ${event.name}.`;
    case "condition":
      return `The psyker is ${CONDITION_WORDS[event.condition]} until the ${event.until} ends.`;
    case "lost":
      return DOOM_WORDS[event.doom];
  }
}

function diceText(dice: Dice, faces: readonly number[], purpose: string): string {
  const read = faces.length > 1 ? ` (${dice.keep} ${readFaces(dice, faces)})` : "";
  return `${dice.count}d${dice.sides} for ${purpose}: ${listWords(faces.map(String))}${read}.`;
}
