import { clamp } from "../../common/collections.ts";
import { Random } from "../../dice/random.ts";
import type { Counters } from "../../metrics/counters.ts";
import { emptyTallies, type Tallies } from "../../metrics/tallies.ts";
import { campaignLength, type Setup } from "../../rules/setup.ts";
import { Allowance } from "../allowance.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { Bits, MOST_NODES } from "./memory.ts";
import { type Place, Places } from "./places.ts";
import { Regimes } from "./regimes.ts";
import { Steps } from "./steps.ts";
import { Tables } from "./tables.ts";
import { Walker } from "./walker.ts";
import { Zones } from "./zones.ts";

/** Past this many runs of the rules, a cell is too intricate to compile. */
export const MOST_RUNS = 200_000;

const PILOT = { share: 1 / 200, mostNeeds: 400_000 };
/** A column repays the cost of building it once its table is drawn from about this often. */
const DRAWS_PER_COLUMN = 700;
/** More columns than this, in all, cost more in cache misses than they save in draws. */
const MOST_COLUMNS = { base: 6000, perPlace: 20 };

/** One cell's tables, good until this thread compiles another. Throws BudgetError if they grow too large. */
export class CompiledCell {
  readonly places: Places;
  readonly steps: Steps;
  private readonly rollbook: Rollbook;
  private readonly zones: Zones;
  private readonly size = new Allowance(MOST_NODES, "is too intricate to compile");
  walker: Walker;

  /** The tables depend on the setup and the trial count alone, so every thread builds the same ones. */
  constructor(
    private readonly setup: Setup,
    counters: Counters,
    trials: number,
  ) {
    this.rollbook = new Rollbook(counters, MOST_RUNS);
    const regimes = new Regimes(setup);
    this.zones = new Zones(setup, regimes, this.size);
    this.steps = new Steps(setup, this.rollbook, this.size);
    this.places = new Places(setup, regimes, this.steps, this.size);
    this.walker = this.newWalker();
    this.sizeTables(counters, trials);
  }

  /** Plays campaigns, and adds them to the tallies. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    this.walker.play(random, campaigns, tallies);
    this.walker.tables.settle();
    this.steps.settle(tallies.counts, random);
    this.rollbook.settle(tallies.counts, random);
  }

  private newWalker(): Walker {
    const tables = new Tables(this.places, this.steps.all, this.zones.healed(), this.size);
    return new Walker(this.setup, this.zones, this.steps, this.places, tables);
  }

  /** Plays a few uncounted campaigns on small tables, then gives each place a table in proportion to its use. */
  private sizeTables(counters: Counters, trials: number): void {
    const pilot = Math.ceil(Math.min(trials * PILOT.share, PILOT.mostNeeds / campaignLength(this.setup.campaign)));
    this.walker.play(new Random("pilot"), pilot, emptyTallies(this.setup, counters));
    const draws = new Map<Place, number>();
    let total = 0;
    this.walker.tables.settle((place, count) => {
      draws.set(place, (draws.get(place) ?? 0) + count);
      total += count;
    });
    const columns = MOST_COLUMNS.base + MOST_COLUMNS.perPlace * draws.size;
    const columnsPerDraw = Math.min(trials / pilot / DRAWS_PER_COLUMN, columns / total);
    for (const step of this.steps.all) step.taken = 0;
    for (const place of this.places.all) {
      place.table = 0;
      place.capacity = clamp(Math.round((draws.get(place) ?? 0) * columnsPerDraw), 0, Bits.mostColumns);
    }
    this.walker = this.newWalker();
  }
}
