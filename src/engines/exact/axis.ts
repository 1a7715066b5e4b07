import type { Gain } from "../../metrics/catalogue.ts";
import { largestGain } from "../../metrics/tallies.ts";
import type { Outcome } from "../../rules/outcome.ts";
import type { Setup } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import { thresholdsOf } from "../../rules/strategy.ts";
import { Bands } from "../bands.ts";

/** A gain laid along a sheet, cut into bands within which neither the strategy nor the loss check sees a difference. */
export class Axis extends Bands {
  /** With no gain to follow, the axis has one place. */
  constructor(
    private readonly setup: Setup,
    readonly gain: Gain | undefined,
  ) {
    const cuts = gain ? thresholdsOf(setup.strategy, gain).map((points) => points - setup.build[gain]) : [];
    super(cuts, gain ? largestGain(setup, gain) : 0);
  }

  /** How far an outcome moves along it. */
  stepOf(outcome: Outcome): number {
    return this.gain ? Math.min(outcome[this.gain], this.last) : 0;
  }

  /** Gives a state the lowest total of a band. */
  place(state: State, band: number): void {
    if (this.gain) state[this.gain] = this.setup.build[this.gain] + this.edges[band];
  }
}
