import { BudgetError } from "../../common/errors.ts";
import { Random } from "../../dice/random.ts";
import { Counters } from "../../metrics/counters.ts";
import { addTallies, emptyTallies, type Sample, type Tallies } from "../../metrics/tallies.ts";
import { campaignLength, type Setup } from "../../rules/setup.ts";
import { playPlainly } from "../replay/tally.ts";
import { batchSize } from "./batches.ts";
import { CompiledCell } from "./compiled-cell.ts";
import { NeedByNeed } from "./need-by-need.ts";

export interface SampleRequest {
  setup: Setup;
  /** All that seeds the cell but the batch's index. */
  stream: string;
  /** Of the whole cell. */
  trials: number;
  firstBatch: number;
  endBatch: number;
  /** Once this long has passed, and as long again seems to be left, the batches played so far are returned. */
  patienceMs?: number;
}

/** A batch is played in slices of about this many needs, to report progress and to keep hits within 32 bits. */
const SLICE_NEEDS = 30_000_000;

/** A cell's successive requests mostly reach the same thread, which keeps its tables. */
let latest: { key: string; player: Player } | undefined;

/** Plays some of a cell's batches. */
export function sample(request: SampleRequest, onProgress?: (share: number) => void): Sample {
  const { setup, stream, trials, firstBatch, endBatch, patienceMs = Number.POSITIVE_INFINITY } = request;
  const key = JSON.stringify([setup, trials]);
  if (latest?.key !== key) latest = { key, player: new Player(setup, trials) };
  const { player } = latest;

  const began = Date.now();
  const slice = Math.ceil(SLICE_NEEDS / campaignLength(setup.campaign));
  const whole: Sample = { ...emptyTallies(setup, player.counters), batches: [] };
  for (let batch = firstBatch; batch < endBatch; batch++) {
    const campaigns = batchSize(trials, batch);
    const tallies = emptyTallies(setup, player.counters);
    for (let played = 0; played < campaigns; played += slice) {
      onProgress?.((batch - firstBatch + played / campaigns) / (endBatch - firstBatch));
      addTallies(tallies, player.play(`${stream} ${batch} ${played}`, Math.min(slice, campaigns - played)));
    }
    player.counters.close(tallies, campaigns);
    addTallies(whole, tallies);
    whole.batches.push(tallies.counts);
    const spent = Date.now() - began;
    const left = (spent * (endBatch - batch - 1)) / whole.batches.length;
    if (Math.min(spent, left) > patienceMs) break;
  }
  return whole;
}

interface Engine {
  play(random: Random, campaigns: number, tallies: Tallies): void;
}

/** An engine that may outgrow its budget. `make` throws BudgetError if the cell is plainly too much for it. */
interface Option {
  make(): Engine;
  engine?: Engine;
}

/** Plays a cell by the fastest engine that it fits: compiled tables, need by need, or die by die. */
class Player {
  readonly counters: Counters;
  private readonly options: Set<Option>;

  constructor(
    private readonly setup: Setup,
    trials: number,
  ) {
    const counters = new Counters(setup);
    this.counters = counters;
    this.options = new Set([
      { make: () => new CompiledCell(setup, counters, trials) },
      { make: () => new NeedByNeed(setup, counters) },
    ]);
  }

  play(seed: string, campaigns: number): Tallies {
    for (const option of this.options) {
      // An engine that overflows may hold other slices' growth, so only a fresh one can rule a slice out.
      // That way each slice is played by the same engine whichever thread gets it.
      const tallies = (option.engine && this.attempt(option, seed, campaigns)) ?? this.attempt(option, seed, campaigns);
      if (tallies) return tallies;
    }
    const plain = emptyTallies(this.setup, this.counters);
    playPlainly(this.setup, this.counters, new Random(seed), campaigns, plain);
    return plain;
  }

  private attempt(option: Option, seed: string, campaigns: number): Tallies | undefined {
    try {
      option.engine ??= option.make();
      const tallies = emptyTallies(this.setup, this.counters);
      option.engine.play(new Random(seed), campaigns, tallies);
      return tallies;
    } catch (error) {
      if (!(error instanceof BudgetError)) throw error;
      if (!option.engine) this.options.delete(option);
      option.engine = undefined;
      return undefined;
    }
  }
}
