import { remember, sum } from "../../common/collections.ts";
import { cumulativeOf } from "../../dice/binomial.ts";
import { lineCounter } from "../../metrics/counters.ts";
import { endScene } from "../../rules/clock.ts";
import { applyOutcome, type Outcome } from "../../rules/outcome.ts";
import type { Setup, Stage } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import { DOOMS } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import type { Branch, Odds } from "../enumerate/odds.ts";
import { stateKey } from "../state-key.ts";
import { Gauge, partOf, partsOf, showing } from "./gauges.ts";

/** What a step can end in outright, numbered so that the walker handles only whole numbers. */
export const LOSSES = [null, ...DOOMS];

/** The part of a state that is not points or Fate: exhaustion, hold and conditions. */
export interface Stance {
  id: number;
  state: State;
}

/** One thing that can happen next: an outcome of a need, a need that does not arise, or the end of a scene. */
export interface Step {
  id: number;
  probability: number;
  corruption: number;
  insanity: number;
  damage: number;
  /** How many additions put it on the gauges, and the first of them. */
  parts: number;
  change: number;
  /** An index into LOSSES. */
  loss: number;
  to: Stance;
  heals: boolean;
  /** What taking it counts as, if a need arose. */
  branch: Branch | undefined;
  line: number;
  /** For a step that stands for many unlikely ones, one of which is drawn when it comes up. */
  rare: { steps: Step[]; cumulative: number[] } | undefined;
  taken: number;
}

/** A roll's outcomes past this many, or past this much probability, share one step. */
const MOST_STEPS = 500;
const COMMON_SHARE = 0.999;
/** What a step weighs against a node of a table. */
const STEP_SIZE = 3;

/** The steps that lead on from each stance, as the rulebook gives them. They do not depend on the place in the campaign. */
export class Steps {
  readonly all: Step[] = [];
  private readonly stances = new Map<string, Stance>();
  private readonly ofNeeds = new Map<Odds, Map<string, Step[]>>();
  private readonly ofScenes = new Map<string, Step[]>();

  constructor(
    private readonly setup: Setup,
    private readonly size: Allowance,
  ) {}

  stanceOf(whole: State): Stance {
    const state = { ...whole, corruption: 0, insanity: 0, damage: 0, fate: 0 };
    return remember(this.stances, stateKey(state), () => ({ id: this.stances.size, state }));
  }

  ofNeed(stage: Stage, from: Stance, odds: Odds<Outcome>, line: number, chance: number): Step[] {
    const known = remember(this.ofNeeds, odds, () => new Map());
    return remember(known, `${from.id} ${line} ${chance}`, () => {
      const arisen = (chance > 0 ? odds.branches : []).map((branch) => {
        const state = { ...from.state };
        applyOutcome(stage, state, branch.value);
        const step = this.add(chance * branch.probability, this.stanceOf(state));
        const { corruption, insanity, damage, lost } = branch.value;
        const [parts, change, loss] = [partsOf(branch.value), partOf(branch.value, 0), LOSSES.indexOf(lost)];
        return Object.assign(step, { corruption, insanity, damage, parts, change, loss, branch, line });
      });
      return [...(chance < 1 ? [this.add(1 - chance, from)] : []), ...this.withRareTogether(arisen, chance)];
    });
  }

  ofSceneEnd(from: Stance, scene: number): Step[] {
    const endsSession = scene === this.setup.campaign.scenes;
    return remember(this.ofScenes, `${from.id} ${endsSession}`, () => {
      const state = { ...from.state, damage: 1 };
      endScene(this.setup, state, scene);
      const change = showing(Number(endsSession), Gauge.session);
      return [Object.assign(this.add(1, this.stanceOf(state)), { heals: state.damage === 0, change })];
    });
  }

  /** Passes on how often each step was taken, and starts afresh. */
  settle(counts: Float64Array): void {
    for (const step of this.all) {
      if (step.branch) {
        step.branch.taken += step.taken;
        counts[lineCounter(step.line)] += step.taken;
      }
      step.taken = 0;
    }
  }

  private withRareTogether(likeliestFirst: Step[], total: number): Step[] {
    const enough = cumulativeOf(likeliestFirst).findIndex((covered) => covered >= COMMON_SHARE * total);
    const steps = likeliestFirst.slice(Math.min(enough, MOST_STEPS));
    if (steps.length < 2) return likeliestFirst;
    const together = this.add(sum(steps.map(({ probability }) => probability)), steps[0].to);
    together.rare = { steps, cumulative: cumulativeOf(steps) };
    return [...likeliestFirst.slice(0, -steps.length), together];
  }

  private add(probability: number, to: Stance): Step {
    this.size.spend(STEP_SIZE);
    const step: Step = {
      id: this.all.length,
      probability,
      corruption: 0,
      insanity: 0,
      damage: 0,
      parts: 1,
      change: 0,
      loss: 0,
      to,
      heals: false,
      branch: undefined,
      line: 0,
      rare: undefined,
      taken: 0,
    };
    this.all.push(step);
    return step;
  }
}
