import { remember } from "../../common/collections.ts";
import type { Gain } from "../../metrics/catalogue.ts";
import { FATE_BURNED, lineCounter } from "../../metrics/counters.ts";
import { emptyTallies, type Tallies } from "../../metrics/tallies.ts";
import { planNeed } from "../../rules/need.ts";
import type { Outcome } from "../../rules/outcome.ts";
import { campaignLength, type Setup, type Stage, stageAt, stagesOf } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import { chooseLine, type Moment } from "../../rules/strategy.ts";
import type { Odds } from "../enumerate/odds.ts";
import type { Rollbook } from "../enumerate/rollbook.ts";
import { Axis } from "./axis.ts";
import { memoryAllowance, workAllowance } from "./budget.ts";
import { Field } from "./field.ts";
import type { Sheet } from "./sheet.ts";
import { type Prospect, type Site, Sites } from "./sites.ts";
import { Trimmer } from "./trimmer.ts";

export interface PassOptions {
  /** The gains to follow. One that is left out stays at its starting value. */
  rows?: Gain;
  columns?: Gain;
  mayDrop: number;
  onProgress?(share: number): void;
}

/** What one line of the strategy comes to, in one site, at one of the needs. */
interface Choice {
  odds: Odds<Outcome>;
  prospect: Prospect;
}

/** A refusal looks this many needs ahead; further on, deaths may have thinned the work. */
const FORESIGHT = 1000;
/** Following one move costs about as much as this many multiplications. */
const MOVE_WORK = 30;
const CHOICE_BYTES = 120;

/** Carries the probability of every state through a campaign, need by need. */
export class ForwardPass {
  readonly tallies: Tallies;
  readonly trimmer: Trimmer;
  readonly work = workAllowance();
  private readonly memory = memoryAllowance();
  private readonly sites: Sites;
  private readonly field: Field;
  private readonly usage = new Map<Odds<Outcome>, number>();
  /** By moment that plays alike, then by site and line. */
  private readonly choices = new Map<string, (Choice | undefined)[]>();
  private readonly prospects = new Map<Odds<Outcome>, Map<string, Prospect>>();

  constructor(
    private readonly setup: Setup,
    private readonly rollbook: Rollbook,
    private readonly options: PassOptions,
  ) {
    const [rows, columns] = [new Axis(setup, options.rows), new Axis(setup, options.columns)];
    this.tallies = emptyTallies(setup, rollbook.counters);
    this.trimmer = new Trimmer(options.mayDrop);
    this.sites = new Sites(setup, rows, columns, this.memory);
    this.field = new Field(setup, rows, columns, this.tallies, this.trimmer, this.memory);
  }

  run(): this {
    const { setup, work, field } = this;
    const { sessions, scenes, needs } = setup.campaign;
    const stages = stagesOf(setup);
    const length = campaignLength(setup.campaign);
    let needsLeft = length;
    field.begin(this.sites.siteOf(startingState(setup)));

    for (let session = 1; session <= sessions && field.occupied.length > 0; session++) {
      const stage = stageAt(stages, session);
      for (let scene = 1; scene <= scenes; scene++) {
        for (const [index, { need }] of needs.entries()) {
          this.trimmer.ration(needsLeft--, field.rowCount);
          this.sendAll(stage, index, { session, scene, psyRating: stage.build.psyRating, need });
          field.land(session);
          const spent = field.canvas.work - work.spent;
          work.spend(spent);
          work.foresee(spent * Math.min(needsLeft, FORESIGHT));
          this.options.onProgress?.(1 - needsLeft / length);
        }
      }
    }
    field.tallySurvivors();
    for (const [odds, mass] of this.usage) for (const branch of odds.branches) branch.taken = mass * branch.probability;
    this.rollbook.settle(this.tallies.counts);
    return this;
  }

  private sendAll(stage: Stage, index: number, moment: Moment): void {
    const { strategy, campaign } = this.setup;
    const { counts } = this.tallies;
    const need = campaign.needs[index];
    const scene = index === campaign.needs.length - 1 ? moment.scene : undefined;
    const ending = scene && (scene === campaign.scenes ? "session" : "scene");
    const choices = remember(this.choices, `${stage.firstSession} ${Object.values(need)} ${ending}`, () => []);

    const choose = (site: Site, line: number): Choice => {
      this.memory.spend(CHOICE_BYTES);
      const odds = this.rollbook.oddsOf(stage, planNeed(stage, site.state, need, strategy[line].action));
      const known = remember(this.prospects, odds, () => new Map());
      const prospect = remember(known, `${site.id} ${need.chance} ${ending}`, () =>
        this.sites.prospectOf(site, stage, odds, need.chance, scene),
      );
      return { odds, prospect };
    };
    for (const { site, state, sheet } of this.field.occupied) {
      const line = chooseLine(strategy, state, moment);
      const key = site.id * strategy.length + line;
      choices[key] ??= choose(site, line);
      const { odds, prospect } = choices[key] as Choice;
      const { mass } = sheet as Sheet;
      counts[lineCounter(line)] += mass * need.chance;
      counts[FATE_BURNED] += mass * prospect.fateBurned;
      this.usage.set(odds, (this.usage.get(odds) ?? 0) + mass * need.chance);
      this.field.send(sheet as Sheet, prospect.moves);
      this.field.canvas.work += prospect.moves.length * MOVE_WORK;
    }
  }
}
