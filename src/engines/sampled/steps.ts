import { remember } from "../../common/collections.ts";
import { cumulativeOf, multinomial } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import { lineCounter } from "../../metrics/counters.ts";
import { NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Stage } from "../../rules/setup.ts";
import type { Allowance } from "../allowance.ts";
import type { Branch } from "../enumerate/odds.ts";
import type { Rollbook } from "../enumerate/rollbook.ts";
import { changeOf, Flag, Gauge, showing } from "./gauges.ts";
import { inLevels, type Level } from "./levels.ts";
import { stepChanges } from "./memory.ts";

/** One thing that can happen next: what a need does to the psyker, or the end of a scene. */
export interface Step {
  id: number;
  /** Among the steps of its level. */
  probability: number;
  outcome: Outcome;
  /** What it adds to the gauges, below its kind. */
  change: number;
  heals: boolean;
  /** Its number among the roll's families, or DEEPER. */
  family: number;
  /** For a step that stands for many unlikely ones, one of which is drawn when it comes up. */
  rare: { steps: Step[]; cumulative: number[] } | undefined;
  taken: number;
}

/** In place of a family: this step only says that the need's step is in a later level. */
export const DEEPER = -1;

/** One way for a step to come about: a branch of the roll, or none if the need did not arise. */
interface Source {
  probability: number;
  outcome: Outcome;
  branch: Branch | undefined;
}

/** A need as one line of the strategy meets it. The outcomes in a family differ only in their points and dooms. */
export interface Roll {
  /** The same in every thread, whatever it has played before. */
  name: string;
  line: number;
  families: Source[][];
}

/** The steps of a roll. Whatever leaves the psyker alike is one step, and is told apart when settling. */
interface Fan {
  line: number;
  levels: Level[];
  origins: { step: Step; sources: Source[]; cumulative: number[] }[];
}

/** What a step and a fan weigh against a node of a table. A source weighs as much as one. */
const STEP_SIZE = 8;
const FAN_SIZE = 20;

/** The steps that the rulebook gives for each roll. They do not depend on the place in the campaign. */
export class Steps {
  readonly all: Step[] = [];
  private readonly rolls = new Map<string, Roll>();
  private readonly fans = new Map<string, Fan>();
  private fansByName: Fan[] = [];
  private readonly ofScenes = new Map<number, Level[]>();

  constructor(
    private readonly rollbook: Rollbook,
    private readonly size: Allowance,
  ) {}

  rollOf(stage: Stage, plan: Plan, line: number, chance: number): Roll {
    const name = `${stage.firstSession} ${Object.values(plan)} ${line} ${chance}`;
    return remember(this.rolls, name, () => {
      const sources = (chance > 0 ? this.rollbook.oddsOf(stage, plan).branches : []).map(
        (branch): Source => ({ probability: chance * branch.probability, outcome: branch.value, branch }),
      );
      if (chance < 1) sources.push({ probability: 1 - chance, outcome: NOTHING, branch: undefined });
      this.size.spend(sources.length);
      const families = Map.groupBy(sources, ({ outcome }) =>
        Object.values({ ...outcome, corruption: 0, insanity: 0, damage: 0, lost: null }).join(),
      );
      return { name, line, families: [...families.values()] };
    });
  }

  /** `alike` gives, for each family, the first that leads to the same spot. */
  levelsOf({ name, line, families }: Roll, alike: readonly number[]): Level[] {
    return remember(this.fans, `${name} ${alike}`, () => {
      const members = families.flatMap((sources, family) => sources.map((source) => ({ source, family })));
      this.size.spend(FAN_SIZE + members.length);
      const groups = Map.groupBy(members, ({ source: { outcome }, family }) => {
        return `${alike[family]} ${outcome.corruption} ${outcome.insanity} ${outcome.damage} ${outcome.lost}`;
      });
      const origins = [...groups.values()].map((group) => {
        const sources = group.map(({ source }) => source);
        const cumulative = cumulativeOf(sources);
        return { step: this.add(cumulative[sources.length], group[0].family, sources[0].outcome), sources, cumulative };
      });
      return { line, origins, levels: this.inLevels(origins.map(({ step }) => step)) };
    }).levels;
  }

  ofSceneEnd(heals: boolean, endsSession: boolean): Level[] {
    const change = showing(Number(endsSession), Gauge.session) | (heals ? Flag.heals : 0);
    return remember(this.ofScenes, change, () => this.inLevels([this.add(1, 0, NOTHING, change)]));
  }

  /** Deals how often each step was taken among the branches behind it, and starts afresh. */
  settle(counts: Float64Array, random: Random): void {
    if (this.fansByName.length < this.fans.size) {
      this.fansByName = [...this.fans].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, fan]) => fan);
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

  private inLevels(steps: readonly Step[]): Level[] {
    return inLevels(steps, (probability, change) => this.add(probability, DEEPER, NOTHING, change));
  }

  private add(probability: number, family: number, outcome: Outcome, change = changeOf(outcome)): Step {
    this.size.spend(STEP_SIZE);
    const heals = (change & Flag.heals) !== 0;
    const step: Step = { id: this.all.length, probability, outcome, change, heals, family, rare: undefined, taken: 0 };
    stepChanges[step.id] = change;
    this.all.push(step);
    return step;
  }
}
