import { type Dice, readFaces } from "../../dice/chance.ts";
import type { Random } from "../../dice/random.ts";
import { endScene } from "../../rules/clock.ts";
import { applyEffect } from "../../rules/effects.ts";
import { checkLoss } from "../../rules/loss.ts";
import { planNeed, resolvePlan } from "../../rules/need.ts";
import { applyOutcome, combine, NOTHING, type Outcome } from "../../rules/outcome.ts";
import type { Plan } from "../../rules/plan.ts";
import type { Effect } from "../../rules/rules-schema.ts";
import { type Setup, type Stage, stagesOf } from "../../rules/setup.ts";
import { type State, startingState } from "../../rules/state.ts";
import { chooseLine, type Moment } from "../../rules/strategy.ts";
import type { Happening, Rule, Turn } from "../../rules/turn.ts";
import type { Cause } from "../../rules/vocabulary.ts";

/** Is told all that happens in a campaign, in order. */
export interface Witness {
  /** `index` is the need's place in the scene's list. */
  needArose(moment: Moment, index: number, state: Readonly<State>, line: number, plan: Plan): void;
  diceFell?(dice: Dice, faces: readonly number[], purpose: string): void;
  chanceFell?(probability: number, happened: boolean): void;
  happened?(happening: Happening): void;
  needEnded?(state: Readonly<State>): void;
}

export interface Ending {
  state: State;
  /** Null for a psyker who saw the campaign out. */
  cause: Cause | null;
  session: number;
}

/** The plain engine: the rules read top to bottom, with a seeded die for each question. */
export class DieByDie implements Turn {
  stage: Stage;
  private readonly stages: Map<number, Stage>;

  constructor(
    private readonly setup: Setup,
    private readonly random: Random,
    private readonly witness: Witness,
    private readonly resolve: Rule<Plan, Outcome> = resolvePlan,
  ) {
    const stages = stagesOf(setup);
    this.stages = new Map(stages.map((stage) => [stage.firstSession, stage]));
    this.stage = stages[0];
  }

  playCampaign(): Ending {
    const { sessions, scenes, needs } = this.setup.campaign;
    const state = startingState(this.setup);
    for (let session = 1; session <= sessions; session++) {
      this.stage = this.stages.get(session) ?? this.stage;
      for (let scene = 1; scene <= scenes; scene++) {
        for (let index = 0; index < needs.length; index++) {
          const cause = this.playNeed(state, session, scene, index);
          if (cause) return { state, cause, session };
        }
        endScene(this.setup, state, scene);
      }
    }
    return { state, cause: null, session: sessions };
  }

  private playNeed(state: State, session: number, scene: number, index: number): Cause | null {
    const { stage, setup, witness } = this;
    const need = setup.campaign.needs[index];
    if (need.chance < 1 && this.random.fraction() >= need.chance) return null;
    const moment = { session, scene, psyRating: stage.build.psyRating, need: need.need };
    const line = chooseLine(setup.strategy, state, moment);
    const plan = planNeed(stage, state, need, setup.strategy[line].action);
    witness.needArose(moment, index, state, line, plan);
    const outcome = this.resolve(this, plan);
    applyOutcome(stage, state, outcome);
    const cause = checkLoss(stage, state, outcome.lost);
    witness.needEnded?.(state);
    return cause;
  }

  roll(dice: Dice, purpose: string): number {
    const faces: number[] = [];
    while (faces.length < dice.count) faces.push(this.random.face(dice.sides));
    this.witness.diceFell?.(dice, faces, purpose);
    return readFaces(dice, faces);
  }

  happens(probability: number): boolean {
    const happened = this.random.fraction() < probability;
    this.witness.chanceFell?.(probability, happened);
    return happened;
  }

  note(happening: Happening): void {
    this.witness.happened?.(happening);
  }

  play<Subject extends object, Result>(rule: Rule<Subject, Result>, subject: Subject): Result {
    return rule(this, subject);
  }

  apply(effects: readonly Effect[]): Outcome {
    return effects.reduce((total, effect) => combine(this.stage, total, applyEffect(this, effect)), NOTHING);
  }
}
