import type { Dice } from "../../dice/chance.ts";
import { Random } from "../../dice/random.ts";
import type { Plan } from "../../rules/plan.ts";
import type { State } from "../../rules/state.ts";
import type { Moment } from "../../rules/strategy.ts";
import type { Happening } from "../../rules/turn.ts";
import type { Cell } from "../../scenario/cell.ts";
import { streamOf } from "../stream.ts";
import { DieByDie, type Ending } from "./campaign.ts";

export type StoryEvent =
  | Happening
  | { type: "dice"; dice: Dice; faces: readonly number[]; purpose: string }
  | { type: "chance"; probability: number; happened: boolean };

/** One need that arose. */
export interface Episode extends Moment {
  before: State;
  /** The index of the strategy's line that fired. */
  line: number;
  plan: Plan;
  events: StoryEvent[];
  after: State;
}

export interface Story {
  episodes: Episode[];
  ending: Ending;
}

/** The dice of the one campaign that a cell's seed names. */
export function diceFor(cell: Cell): Random {
  return new Random(streamOf(cell, "replay"));
}

export function storyOf(cell: Cell): Story {
  const episodes: Episode[] = [];
  const present = (): Episode => episodes[episodes.length - 1];
  const ending = new DieByDie(cell.setup, diceFor(cell), {
    needArose: (moment, _index, state, line, plan) =>
      episodes.push({ ...moment, before: { ...state }, line, plan, events: [], after: state }),
    diceFell: (dice, faces, purpose) => present().events.push({ type: "dice", dice, faces, purpose }),
    chanceFell: (probability, happened) => present().events.push({ type: "chance", probability, happened }),
    happened: (happening) => present().events.push(happening),
    needEnded(state) {
      present().after = { ...state };
    },
  }).playCampaign();
  return { episodes, ending };
}
