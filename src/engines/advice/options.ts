import { remember } from "../../common/collections.ts";
import { Counters } from "../../metrics/counters.ts";
import { actionsOnOffer, mayTake } from "../../rules/choices.ts";
import { planNeed } from "../../rules/need.ts";
import type { Outcome } from "../../rules/outcome.ts";
import { type Setup, type Stage, stagesOf } from "../../rules/setup.ts";
import type { Action } from "../../rules/strategy.ts";
import type { Allowance } from "../allowance.ts";
import type { Odds } from "../enumerate/odds.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { Axis } from "../exact/axis.ts";
import { MOST_RUNS } from "../exact/budget.ts";
import { type Site, Sites } from "../exact/sites.ts";

/** A way to survive a roll, short of the limits on corruption and insanity. */
export interface Path {
  to: Site;
  probability: number;
  corruption: number;
  insanity: number;
}

/** One thing that the psyker can do about a need. Actions that come to the same thing share one. */
export interface Option {
  /** The first action that amounts to it. */
  action: number;
  rolls: boolean;
  metMinor: number;
  metMajor: number;
  death: number;
  paths: Path[];
}

export interface Menu {
  options: Option[];
  /** By action; absent where the stage forbids it. */
  optionOf: (number | undefined)[];
  /** Every site that some option can lead to. */
  reaches: Site[];
}

const PATH_BYTES = 80;

/** What each action does in each state, as the rulebook gives it. */
export class Menus {
  readonly stages: Stage[];
  readonly actions: Action[];
  readonly sites: Sites;
  private readonly counters: Counters;
  private readonly rollbook: Rollbook;
  private readonly menus = new Map<string, Menu>();
  private readonly counts = new Map<Odds, Float64Array>();
  private readonly options = new Map<Odds, Option[]>();

  constructor(
    private readonly setup: Setup,
    private readonly memory: Allowance,
  ) {
    this.stages = stagesOf(setup);
    this.actions = actionsOnOffer(this.stages, setup.campaign.needs);
    const anyAction = { ...setup, strategy: this.actions.map((action) => ({ action })) };
    this.counters = new Counters(anyAction);
    this.rollbook = new Rollbook(this.counters, MOST_RUNS);
    this.sites = new Sites(anyAction, new Axis(anyAction, "insanity"), new Axis(anyAction, "corruption"), memory);
  }

  menuAt(site: Site, stage: Stage, needIndex: number): Menu {
    return remember(this.menus, `${site.id} ${stage.firstSession} ${needIndex}`, () => {
      const need = this.setup.campaign.needs[needIndex];
      const options: Option[] = [];
      const optionOf = this.actions.map((action, index) => {
        if (!mayTake(stage, action)) return undefined;
        const odds = this.rollbook.oddsOf(stage, planNeed(stage, site.state, need, action));
        const bySite = remember(this.options, odds, () => []);
        bySite[site.id] ??= this.optionFor(site, stage, odds, index);
        if (!options.includes(bySite[site.id])) options.push(bySite[site.id]);
        return options.indexOf(bySite[site.id]);
      });
      const reaches = [...new Set([site, ...options.flatMap(({ paths }) => paths.map(({ to }) => to))])];
      this.memory.spend((optionOf.length + reaches.length) * PATH_BYTES);
      return { options, optionOf, reaches };
    });
  }

  private optionFor(site: Site, stage: Stage, odds: Odds<Outcome>, action: number): Option {
    const counts = remember(this.counts, odds, () => {
      const ofOneRoll = new Float64Array(this.counters.length);
      for (const branch of odds.branches) branch.taken = branch.probability;
      this.rollbook.settle(ofOneRoll);
      return ofOneRoll;
    });
    const [rolls, metMinor, metMajor] = ["rolls", "met.minor", "met.major"].map(
      (name) => counts[this.counters.indexOf(name)],
    );
    const option: Option = { action, rolls: rolls > 0, metMinor, metMajor, death: 0, paths: [] };
    for (const { to, probability, down, across } of this.sites.prospectOf(site, stage, odds, 1).moves) {
      if (to.cause) option.death += probability;
      else option.paths.push({ to, probability, insanity: down, corruption: across });
    }
    this.memory.spend(option.paths.length * PATH_BYTES);
    return option;
  }
}
