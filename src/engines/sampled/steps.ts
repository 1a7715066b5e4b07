import { remember, sum } from "../../common/collections.ts";
import { cumulativeOf, multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import { lineCounter } from "../../metrics/counters.ts";
import { endScene } from "../../rules/clock.ts";
import { applyOutcome, NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Setup, Stage } from "../../rules/setup.ts";
import { spareHoldDropper } from "../../rules/spare-hold.ts";
import type { State } from "../../rules/state.ts";
import type { Allowance } from "../allowance.ts";
import type { Branch } from "../enumerate/odds.ts";
import type { Rollbook } from "../enumerate/rollbook.ts";
import { stateKey } from "../state-key.ts";
import { changeOf, Flag, Gauge, showing } from "./gauges.ts";
import { stepChanges, stepStances } from "./memory.ts";

/** The part of a state that is not points or Fate: exhaustion, hold and conditions. */
export interface Stance {
  id: number;
  key: string;
  state: State;
}

/** One thing that can happen next: what a need does to the psyker, or the end of a scene. */
export interface Step {
  id: number;
  probability: number;
  outcome: Outcome;
  /** What it adds to the gauges, below its kind. */
  change: number;
  to: Stance;
  heals: boolean;
  /** For a step that stands for many unlikely ones, one of which is drawn when it comes up. */
  rare: { steps: Step[]; cumulative: number[] } | undefined;
  taken: number;
}

/** One way for a step to come about: a branch of the roll, or none if the need did not arise. */
interface Source {
  probability: number;
  branch: Branch | undefined;
}

/** The steps of a need in one stance. Whatever leaves the psyker alike is one step, and is told apart when settling. */
interface Fan {
  /** The same in every thread, whatever it has played before. */
  name: string;
  line: number;
  steps: Step[];
  origins: { step: Step; sources: Source[]; cumulative: number[] }[];
}

/** A roll's outcomes past this many, or past this much probability, share one step. */
const MOST_STEPS = 500;
const COMMON_SHARE = 0.999;
/** What a step and a fan weigh against a node of a table. A source weighs as much as one. */
const STEP_SIZE = 8;
const FAN_SIZE = 20;

/** The steps that lead on from each stance, as the rulebook gives them. They do not depend on the place in the campaign. */
export class Steps {
  readonly all: Step[] = [];
  private readonly stances = new Map<string, Stance>();
  private readonly fans = new Map<string, Fan>();
  private fansByName: Fan[] = [];
  private readonly ofScenes = new Map<string, Step[]>();
  private readonly dropSpareHold: (state: State) => void;

  constructor(
    private readonly setup: Setup,
    private readonly rollbook: Rollbook,
    private readonly size: Allowance,
  ) {
    this.dropSpareHold = spareHoldDropper(setup);
  }

  stanceOf(whole: State): Stance {
    const state = { ...whole, corruption: 0, insanity: 0, damage: 0, fate: 0 };
    const key = stateKey(state);
    return remember(this.stances, key, () => ({ id: this.stances.size, key, state }));
  }

  ofNeed(stage: Stage, from: Stance, plan: Plan, line: number, chance: number): Step[] {
    const name = `${stage.firstSession} ${Object.values(plan)} ${line} ${chance} ${from.key}`;
    return remember(this.fans, name, () => {
      const branches = chance > 0 ? this.rollbook.oddsOf(stage, plan).branches : [];
      this.size.spend(FAN_SIZE + branches.length);
      const sources = [...branches, ...(chance < 1 ? [undefined] : [])].map((branch) => {
        const state = { ...from.state };
        const outcome = branch?.value ?? NOTHING;
        applyOutcome(stage, state, outcome);
        this.dropSpareHold(state);
        return { branch, state, outcome, probability: branch ? chance * branch.probability : 1 - chance };
      });
      const alike = Map.groupBy(sources, ({ state, outcome }) => `${stateKey(state)} ${outcome.lost}`);
      const origins = [...alike.values()].map((sources) => {
        const { state, outcome } = sources[0];
        const cumulative = cumulativeOf(sources);
        const step = this.add(cumulative[sources.length], this.stanceOf(state), outcome);
        return { step, sources: sources.map(({ probability, branch }) => ({ probability, branch })), cumulative };
      });
      const steps = origins.map(({ step }) => step).sort((a, b) => b.probability - a.probability);
      return { name, line, origins, steps: this.withRareTogether(steps) };
    }).steps;
  }

  ofSceneEnd(from: Stance, scene: number): Step[] {
    const endsSession = scene === this.setup.campaign.scenes;
    return remember(this.ofScenes, `${from.id} ${endsSession}`, () => {
      const state = { ...from.state, damage: 1 };
      endScene(this.setup, state, scene);
      const change = showing(Number(endsSession), Gauge.session) | (state.damage === 0 ? Flag.heals : 0);
      return [this.add(1, this.stanceOf(state), NOTHING, change)];
    });
  }

  /** Deals how often each step was taken among the branches behind it, and starts afresh. */
  settle(counts: Float64Array, random: Random): void {
    if (this.fansByName.length < this.fans.size) {
      this.fansByName = [...this.fans.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    for (const { line, origins } of this.fansByName) {
      for (const { step, sources, cumulative } of origins) {
        if (step.taken === 0) continue;
        multinomial(random, step.taken, cumulative, (index, times) => {
          const { branch } = sources[index];
          if (!branch) return;
          branch.taken += times;
          counts[lineCounter(line)] += times;
        });
        step.taken = 0;
      }
    }
  }

  private withRareTogether(likeliestFirst: Step[]): Step[] {
    const enough = cumulativeOf(likeliestFirst).findIndex((covered) => covered >= COMMON_SHARE);
    const steps = likeliestFirst.slice(Math.min(enough, MOST_STEPS));
    if (steps.length < 2) return likeliestFirst;
    const together = this.add(sum(steps.map(({ probability }) => probability)), steps[0].to, NOTHING, Flag.unfit);
    together.rare = { steps, cumulative: cumulativeOf(steps) };
    return [...likeliestFirst.slice(0, -steps.length), together];
  }

  private add(probability: number, to: Stance, outcome: Outcome, change = changeOf(outcome)): Step {
    this.size.spend(STEP_SIZE);
    const step: Step = {
      id: this.all.length,
      probability,
      outcome,
      change,
      to,
      heals: (change & Flag.heals) !== 0,
      rare: undefined,
      taken: 0,
    };
    stepChanges[step.id] = change;
    stepStances[step.id] = to.id;
    this.all.push(step);
    return step;
  }
}
