import { clamp } from "../../common/collections.ts";
import { Random } from "../../dice/random.ts";
import type { Counters } from "../../metrics/counters.ts";
import { emptyTallies, type Tallies } from "../../metrics/tallies.ts";
import { withoutSettledTests } from "../../rules/settled-tests.ts";
import { campaignLength, type Setup } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import { Allowance } from "../allowance.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { settleEndings } from "./endings.ts";
import { Hoard } from "./hoard.ts";
import { Bits, MOST_NODES } from "./memory.ts";
import { Opening } from "./opening.ts";
import { type Place, Places } from "./places.ts";
import { byPlaying } from "./reckoning.ts";
import { type Regime, Regimes } from "./regimes.ts";
import { Spots } from "./spots.ts";
import { Steps } from "./steps.ts";
import { Tables } from "./tables.ts";
import { Walker } from "./walker.ts";
import { Zones } from "./zones.ts";

/** Past this many runs of the rules, a cell is too intricate to compile. */
export const MOST_RUNS = 200_000;

const PILOT = { share: 1 / 200, mostNeeds: 400_000 };
/** A column repays the cost of building it once its table is drawn from about this often. */
const DRAWS_PER_COLUMN = 1500;
/** More columns than this, in all, cost more in cache misses than they save in draws. */
const MOST_COLUMNS = { base: 2500, perPlace: 12 };
/** A column of the opening is worth this many others, since it saves stops as well as draws. */
const OPENING_WEIGHT = 2;

/** One cell's tables, good until this thread compiles another. Throws BudgetError if they grow too large. */
export class CompiledCell {
  readonly places: Places;
  readonly steps: Steps;
  private readonly setup: Setup;
  private readonly rollbook: Rollbook;
  private readonly zones: Zones;
  private readonly size = new Allowance(MOST_NODES, "is too intricate to compile");
  walker: Walker;

  /** The tables depend on the setup and the trial count alone, so every thread builds the same ones. */
  constructor(whole: Setup, counters: Counters, trials: number) {
    const setup = { ...whole, strategy: withoutSettledTests(whole) };
    const regimes = new Regimes(setup);
    const spots = new Spots(setup, regimes.dated, new Hoard(setup), this.size);
    this.setup = setup;
    this.rollbook = new Rollbook(counters, MOST_RUNS);
    this.zones = new Zones(setup, regimes, this.size);
    this.steps = new Steps(this.rollbook, this.size);
    this.places = new Places(setup, regimes, spots, this.steps, this.size);
    this.walker = this.newWalker(0);
    this.sizeTables(counters, trials);
  }

  /** Plays campaigns, and adds them to the tallies. */
  play(random: Random, campaigns: number, tallies: Tallies): void {
    this.walk(random, campaigns, tallies);
    this.walker.tables.settle(random);
    this.steps.settle(tallies.counts, random);
    this.rollbook.settle(tallies.counts, random);
  }

  private walk(random: Random, campaigns: number, tallies: Tallies): void {
    this.walker.play(random, campaigns);
    for (const zone of this.zones.all) settleEndings(zone, this.setup.build, tallies);
  }

  private newWalker(openingColumns: number): Walker {
    const { places, steps, zones } = this;
    const tables = new Tables(places, steps.all, zones.healed(), this.size);
    const { spots } = places;
    const start = places.placeAt(zones.entrance().zone.regime as Regime, spots.spotAt(startingState(this.setup), 0));
    const opening = new Opening(tables.build(start, openingColumns, byPlaying(places, zones)), tables, spots.hoard);
    return new Walker(zones, steps, places, tables, opening);
  }

  /** Plays a few uncounted campaigns on small tables, then gives each place a table in proportion to its use. */
  private sizeTables(counters: Counters, trials: number): void {
    const pilot = Math.ceil(Math.min(trials * PILOT.share, PILOT.mostNeeds / campaignLength(this.setup.campaign)));
    const random = new Random("pilot");
    this.walk(random, pilot, emptyTallies(this.setup, counters));
    const draws = new Map<Place, number>();
    let total = 0;
    this.walker.tables.settle(random, (place, count) => {
      draws.set(place, (draws.get(place) ?? 0) + count);
      total += count;
    });
    const columns = MOST_COLUMNS.base + MOST_COLUMNS.perPlace * draws.size;
    const columnsPerDraw = Math.min(trials / pilot / DRAWS_PER_COLUMN, columns / total);
    const columnsOf = (count: number): number => clamp(Math.round(count * columnsPerDraw), 0, Bits.mostColumns);
    for (const step of this.steps.all) step.taken = 0;
    // The opening draws from the first place, but has a table of its own.
    const [first] = this.places.all;
    draws.set(first, (draws.get(first) ?? 0) - pilot);
    for (const place of this.places.all) {
      place.table = 0;
      place.capacity = columnsOf(draws.get(place) ?? 0);
    }
    this.walker = this.newWalker(columnsOf(OPENING_WEIGHT * pilot));
  }
}
