import { remember } from "../../common/collections.ts";
import { cumulativeOf, multinomial, pick } from "../../dice/binomial.ts";
import type { Random } from "../../dice/random.ts";
import { lineCounter } from "../../metrics/counters.ts";
import { NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Stage } from "../../rules/setup.ts";
import type { Allowance } from "../allowance.ts";
import type { Rollbook } from "../enumerate/rollbook.ts";
import { changeOf, Flag, Gauge, showing } from "./gauges.ts";
import { inLevels, type Level } from "./levels.ts";
import { stepChanges } from "./memory.ts";
import { newRoll, type Roll, type Source } from "./rolls.ts";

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
  /** The roll, if this step stands for all its rare outcomes. */
  rareOf: Roll | undefined;
  taken: number;
}

/** In place of a family: this step only says that the need's step is in a later level. */
export const DEEPER = -1;

/** The ways of one line's needs that leave the psyker alike. They are one step, and are told apart when settling. */
interface Origin {
  line: number;
  step: Step;
  sources: Source[];
  cumulative: number[];
}

/** The steps of a roll. */
interface Fan {
  levels: Level[];
  origins: Origin[];
}

/** What a step and a fan weigh against a node of a table. A source weighs as much as one. */
const STEP_SIZE = 8;
const FAN_SIZE = 20;

/** The steps that the rulebook gives for each roll. They do not depend on the place in the campaign. */
export class Steps {
  readonly all: Step[] = [];
  private readonly rolls = new Map<string, Roll>();
  private readonly fans = new Map<string, Fan>();
  private readonly rareOrigins: Origin[] = [];
  private fansByName: Fan[] = [];
  private readonly ofScenes = new Map<number, Level[]>();

  constructor(
    private readonly rollbook: Rollbook,
    private readonly size: Allowance,
  ) {}

  rollOf(stage: Stage, plan: Plan, line: number, chance: number): Roll {
    const name = `${stage.firstSession} ${Object.values(plan)} ${line} ${chance}`;
    return remember(this.rolls, name, () => {
      const branches = chance > 0 ? this.rollbook.oddsOf(stage, plan).branches : [];
      this.size.spend(branches.length);
      return newRoll(name, line, chance, branches);
    });
  }

  /** `alike` gives, for each family, the first that leads to the same spot. */
  levelsOf(roll: Roll, alike: readonly number[]): Level[] {
    return remember(this.fans, `${roll.name} ${alike}`, () => {
      this.size.spend(FAN_SIZE);
      const groups = Map.groupBy(roll.common, ({ family, outcome: { corruption, insanity, damage, lost } }) =>
        [alike[family], corruption, insanity, damage, lost].join(),
      );
      const origins = [...groups.values()].map((sources) => this.originOf(roll, sources));
      const steps = origins.map(({ step }) => step).sort((a, b) => b.probability - a.probability);
      if (roll.rare.length > 0) {
        const together = this.add(roll.rareCumulative[roll.rare.length], DEEPER, NOTHING, Flag.unfit);
        together.rareOf = roll;
        steps.push(together);
      }
      return { origins, levels: this.inLevels(steps) };
    }).levels;
  }

  /** Draws, and counts, one of a roll's rare steps. */
  drawRare(roll: Roll, random: Random): Step {
    const source = roll.rare[pick(random, roll.rareCumulative)];
    if (!source.step) {
      const origin = this.originOf(roll, [source]);
      this.rareOrigins.push(origin);
      source.step = origin.step;
    }
    source.step.taken++;
    return source.step;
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
    for (const { origins } of this.fansByName) for (const origin of origins) deal(origin, counts, random);
    // Each has one source, so their order cannot change a draw.
    for (const origin of this.rareOrigins) deal(origin, counts, random);
  }

  private originOf({ line }: Roll, sources: Source[]): Origin {
    const cumulative = cumulativeOf(sources);
    const [{ family, outcome }] = sources;
    return { line, step: this.add(cumulative[sources.length], family, outcome), sources, cumulative };
  }

  private inLevels(steps: Step[]): Level[] {
    return inLevels(steps, (probability) => this.add(probability, DEEPER, NOTHING));
  }

  private add(probability: number, family: number, outcome: Outcome, change = changeOf(outcome)): Step {
    this.size.spend(STEP_SIZE);
    const heals = (change & Flag.heals) !== 0;
    const step: Step = {
      id: this.all.length,
      probability,
      outcome,
      change,
      heals,
      family,
      rareOf: undefined,
      taken: 0,
    };
    stepChanges[step.id] = change;
    this.all.push(step);
    return step;
  }
}

function deal({ line, step, sources, cumulative }: Origin, counts: Float64Array, random: Random): void {
  if (step.taken === 0) return;
  multinomial(random, step.taken, cumulative, (index, times) => {
    const { branch } = sources[index];
    if (!branch) return;
    branch.taken += times;
    counts[lineCounter(line)] += times;
  });
  step.taken = 0;
}
