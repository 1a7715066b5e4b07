import { range, remember } from "../../common/collections.ts";
import { GAINS } from "../../metrics/catalogue.ts";
import { Counters } from "../../metrics/counters.ts";
import { measure } from "../../metrics/measure.ts";
import type { Measurements } from "../../metrics/measurements.ts";
import type { Campaign } from "../../rules/psyker-schema.ts";
import { expectedNeeds } from "../../rules/setup.ts";
import type { Line } from "../../rules/strategy.ts";
import { Rollbook } from "../enumerate/rollbook.ts";
import { MOST_RUNS } from "../exact/budget.ts";
import { ForwardPass } from "../exact/forward.ts";
import { type Box, linesOf } from "./boxes.ts";
import { MOST_LINES } from "./fit.ts";
import type { Performance } from "./optimum.ts";
import type { Problem } from "./problem.ts";

export interface Candidate extends Performance {
  boxes: Box[];
  lines: Line[];
}

/** Enough to rank candidates, and far quicker than the exact engine's own standard. */
const MAY_DROP = 1e-7;

export function performanceOf(
  { metrics }: Pick<Measurements, "metrics">,
  campaign: Campaign,
  majorWorth: number,
): Performance {
  const metMajor = (metrics["delivery.major"]?.value ?? 0) * expectedNeeds(campaign, "major");
  return {
    worth: metrics.met.value + (majorWorth - 1) * metMajor,
    death: metrics.death.value,
    delivery: metrics.delivery.value,
  };
}

/** Scores readable strategies by carrying them through the campaign, each once. */
export class Judge {
  readonly candidates = new Map<string, Candidate>();
  /** The multiplications spent so far. */
  work = 0;

  private readonly rollbook: Rollbook;

  constructor(readonly problem: Problem) {
    // Counters enough for any candidate, so that one rollbook serves them all.
    const { actions } = problem.menus;
    const strategy = range(0, actions.length + MOST_LINES).map((line) => ({ action: actions[line % actions.length] }));
    this.rollbook = new Rollbook(new Counters({ ...problem.setup, strategy }), MOST_RUNS);
  }

  judge(boxes: Box[]): Candidate {
    const { menus, majorWorth } = this.problem;
    const lines = linesOf(boxes, menus.actions);
    return remember(this.candidates, JSON.stringify(lines), () => {
      const setup = { ...this.problem.setup, strategy: lines };
      const { counters } = this.rollbook;
      const [columns, rows] = GAINS.filter((gain) => this.problem[gain].followed);
      const pass = new ForwardPass(setup, this.rollbook, { rows, columns, mayDrop: MAY_DROP }).run();
      this.work += pass.work.spent;
      counters.close(pass.tallies, 1);
      const performance = performanceOf(measure(setup, counters, pass.tallies), setup.campaign, majorWorth);
      return { ...performance, boxes: boxes.slice(0, lines.length), lines };
    });
  }
}
