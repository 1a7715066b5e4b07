import { remember } from "../../common/collections.ts";
import type { Gain } from "../../metrics/catalogue.ts";
import { type Counters, deathCounter, FATE_BURNED, lineCounter } from "../../metrics/counters.ts";
import { emptyTallies, type Tallies } from "../../metrics/tallies.ts";
import { planNeed } from "../../rules/need.ts";
import type { Outcome } from "../../rules/outcome.ts";
import { SKIPPED } from "../../rules/plan.ts";
import type { Need } from "../../rules/psyker-schema.ts";
import { campaignLength, type Setup, type Stage, stageAt, stagesOf } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import { chooseLine, type Moment } from "../../rules/strategy.ts";
import type { Odds } from "../enumerate/odds.ts";
import type { Rollbook } from "../enumerate/rollbook.ts";
import { Axis } from "./axis.ts";
import { memoryAllowance, workAllowance } from "./budget.ts";
import { Canvas } from "./canvas.ts";
import { type Sheet, Store } from "./sheet.ts";
import { type Arrival, type Site, Sites } from "./sites.ts";
import { Trimmer } from "./trimmer.ts";

export interface PassOptions {
  /** The gains to follow. One that is left out stays at its starting value. */
  rows?: Gain;
  columns?: Gain;
  mayDrop: number;
  onProgress?(share: number): void;
}

/** A refusal looks this many needs ahead; further on, deaths may have thinned the work. */
const FORESIGHT = 1000;
/** Following one move costs about as much as this many multiplications. */
const MOVE_WORK = 60;

/** Carries the probability of every state through a campaign, need by need. */
export class ForwardPass {
  readonly tallies: Tallies;
  readonly trimmer: Trimmer;
  readonly work = workAllowance();
  private readonly memory = memoryAllowance();
  private readonly rows: Axis;
  private readonly columns: Axis;
  private readonly sites: Sites;
  private readonly canvas: Canvas;
  private readonly usage = new Map<Odds<Outcome>, number>();
  private layer = new Map<Site, Sheet[]>();
  private store = new Store(this.memory);
  private spare = new Store(this.memory);

  constructor(
    private readonly setup: Setup,
    counters: Counters,
    private readonly rollbook: Rollbook,
    private readonly options: PassOptions,
  ) {
    this.tallies = emptyTallies(setup, counters);
    this.trimmer = new Trimmer(options.mayDrop);
    this.rows = new Axis(setup, options.rows);
    this.columns = new Axis(setup, options.columns);
    this.sites = new Sites(setup, this.rows, this.columns, this.memory);
    this.canvas = new Canvas(this.rows.last, this.columns.last, this.memory);
  }

  run(): this {
    const { setup, work } = this;
    const stages = stagesOf(setup);
    const length = campaignLength(setup.campaign);
    let needsLeft = length;
    const start: Sheet = { stretches: [], mass: 0 };
    this.store.append(start, 0, 0, 1, Float64Array.of(1), 0);
    this.layer.set(this.sites.siteOf(startingState(setup)), [start]);

    for (let session = 1; session <= setup.campaign.sessions && this.layer.size > 0; session++) {
      const stage = stageAt(stages, session);
      for (let scene = 1; scene <= setup.campaign.scenes; scene++) {
        for (const need of setup.campaign.needs) {
          this.trimmer.ration(needsLeft--, this.store.stretches);
          this.playNeed(stage, need, { session, scene, psyRating: stage.build.psyRating, need: need.need });
          const spent = this.canvas.work - work.spent;
          work.spend(spent);
          work.foresee(spent * Math.min(needsLeft, FORESIGHT));
          this.options.onProgress?.(1 - needsLeft / length);
        }
        this.endScene(scene);
      }
    }
    for (const sheet of [...this.layer.values()].flat()) this.tallySurvivors(sheet);
    for (const [odds, mass] of this.usage) for (const branch of odds.branches) branch.taken = mass * branch.probability;
    this.rollbook.settle(this.tallies.counts);
    return this;
  }

  private playNeed(stage: Stage, need: Need, moment: Moment): void {
    const { strategy } = this.setup;
    const arrivals: Arrival[] = [];
    const send = (site: Site, sheet: Sheet, odds: Odds<Outcome>, chance: number): void => {
      if (chance === 0) return;
      this.usage.set(odds, (this.usage.get(odds) ?? 0) + sheet.mass * chance);
      for (const { to, probability, down, across } of this.sites.movesOf(site, stage, odds)) {
        if (to.inflows.push({ sheet, probability: probability * chance, down, across }) === 1) arrivals.push(to);
        this.canvas.work += MOVE_WORK;
      }
    };
    const needless = this.rollbook.oddsOf(stage, SKIPPED);
    for (const [site, sheets] of this.layer) {
      const sheet = this.merge(sheets);
      const line = chooseLine(strategy, site.state, moment);
      this.tallies.counts[lineCounter(line)] += sheet.mass * need.chance;
      const plan = planNeed(stage, site.state, need, strategy[line].action);
      send(site, sheet, this.rollbook.oddsOf(stage, plan), need.chance);
      send(site, sheet, needless, 1 - need.chance);
    }

    this.layer = new Map();
    this.spare.clear();
    for (const arrival of arrivals) this.land(arrival, stage, moment.session);
    [this.store, this.spare] = [this.spare, this.store];
  }

  private merge(sheets: Sheet[]): Sheet {
    if (sheets.length === 1) return sheets[0];
    const merged: Sheet = { stretches: [], mass: 0 };
    const inflows = sheets.map((sheet) => ({ sheet, probability: 1, down: 0, across: 0 }));
    this.canvas.gather(inflows, this.store, (row, first, end, cells, origin) => {
      this.store.append(merged, row, first, end, cells, origin);
    });
    return merged;
  }

  /** Adds up what arrives in a state, and puts each band of it through the loss check. */
  private land(arrival: Arrival, stage: Stage, session: number): void {
    const { columns, trimmer, tallies } = this;
    const sheets = new Map<Site, Sheet>();
    this.canvas.gather(arrival.inflows, this.store, (row, rowFirst, rowEnd, cells, origin) => {
      for (let band = columns.bandOf[rowFirst]; columns.edges[band] < rowEnd; band++) {
        const first = Math.max(rowFirst, columns.edges[band]);
        const end = Math.min(rowEnd, columns.edges[band + 1]);
        const { cause, fateBurned, site } = this.sites.verdictOn(arrival, stage, this.rows.bandOf[row], band);
        let mass = 0;
        if (cause) {
          mass = this.tallyGains(row, first, end, cells, origin);
          tallies.counts[deathCounter(cause)] += mass;
          tallies.lostIn[session - 1] += mass;
        } else {
          trimmer.trim(cells, origin, first, end);
          if (trimmer.first === trimmer.end) continue;
          const sheet = remember(sheets, site, () => ({ stretches: [], mass: 0 }));
          mass = this.spare.append(sheet, row, trimmer.first, trimmer.end, cells, origin);
        }
        tallies.counts[FATE_BURNED] += fateBurned * mass;
      }
    });
    arrival.inflows = [];
    for (const [site, sheet] of sheets) remember(this.layer, site, () => []).push(sheet);
  }

  private endScene(scene: number): void {
    const next = new Map<Site, Sheet[]>();
    for (const [site, sheets] of this.layer)
      remember(next, this.sites.afterScene(site, scene), () => []).push(...sheets);
    this.layer = next;
  }

  private tallySurvivors({ stretches }: Sheet): void {
    for (let at = 0; at < stretches.length; at += 4) {
      const [row, first, end, start] = stretches.slice(at, at + 4);
      this.tallyGains(row, first, end, this.store.cells, start - first);
    }
  }

  /** Counts the gains of campaigns that have ended, and returns their probability. */
  private tallyGains(row: number, first: number, end: number, cells: Float64Array, origin: number): number {
    const histogram = this.options.columns && this.tallies[this.options.columns];
    let mass = 0;
    for (let column = first; column < end; column++) {
      if (histogram) histogram[column] += cells[origin + column];
      mass += cells[origin + column];
    }
    if (this.options.rows) this.tallies[this.options.rows][row] += mass;
    return mass;
  }
}
