import type { Gain } from "../../metrics/catalogue.ts";
import { largestGain } from "../../metrics/tallies.ts";
import type { Setup } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import { thresholdsOf } from "../../rules/strategy.ts";

/** A gain laid along a sheet, cut into bands within which neither the strategy nor the loss check sees a difference. */
export class Axis {
  /** The largest gain; 0 on an axis that follows none. */
  readonly last: number;
  /** The gain at which each band begins, then one past the last. */
  readonly edges: number[];
  readonly bandOf: Int32Array;

  constructor(
    private readonly setup: Setup,
    readonly gain: Gain | undefined,
  ) {
    this.last = gain ? largestGain(setup, gain) : 0;
    const cuts = gain ? thresholdsOf(setup.strategy, gain).map((points) => points - setup.build[gain]) : [];
    this.edges = [...new Set([0, ...cuts.filter((cut) => cut > 0 && cut < this.last), this.last, this.last + 1])];
    this.bandOf = new Int32Array(this.last + 1);
    for (const [band, edge] of this.edges.entries()) this.bandOf.fill(band, edge);
  }

  get bands(): number {
    return this.edges.length - 1;
  }

  /** Gives a state the lowest total of a band. */
  place(state: State, band: number): void {
    if (this.gain) state[this.gain] = this.setup.build[this.gain] + this.edges[band];
  }
}
