import { useMemo, useState } from "preact/hooks";
import type { Answer } from "../../../analysis/odds/odds.ts";
import type { CellResult } from "../../../runner/result.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Engines } from "./engines.ts";
import type { Session } from "./session.ts";
import { glimpse, type Sampling, sharpen, solveOneRoll } from "./tasks.ts";
import { useTask } from "./use-task.ts";
import { onShow, questionOf } from "./view.ts";

export interface Results {
  answer?: Answer;
  /** The sharpest results there are for the cells on show. */
  rows: CellResult[];
  /** Whether `rows` are of the scenario and the view as they stand. */
  isFresh: boolean;
  /** The run of all the cells of the scenario as it stands, once it has begun. */
  run?: Sampling;
  isStopped: boolean;
  setStopped(stopped: boolean): void;
  fault?: string;
}

/** One roll first, then a glimpse of the campaign, and only then the long run. */
export function useResults(engines: Engines, { scenario, view, errors }: Session): Results {
  const { build, variant } = view;
  const [stopped, setStopped] = useState<Scenario>();

  const roll = useTask(
    useMemo(() => solveOneRoll(engines, questionOf(scenario.settings, view)), [engines, scenario, view]),
  );
  const first = useTask(
    useMemo(
      () =>
        glimpse(
          engines,
          scenario,
          onShow(scenario.cells, (cell) => cell, { build, variant }),
        ),
      [engines, scenario, build, variant],
    ),
  );
  const hasGlimpse = first.value?.scenario === scenario;
  const mayRun = hasGlimpse && !errors && stopped !== scenario;
  const long = useTask(useMemo(() => (mayRun ? sharpen(engines, scenario) : undefined), [engines, scenario, mayRun]));

  const run = long.value?.scenario === scenario ? long.value : undefined;
  const sharp = run?.results;
  const rows = useMemo(() => sharp && onShow(sharp, ({ cell }) => cell, { build, variant }), [sharp, build, variant]);
  const shown = rows ?? first.value?.results ?? [];
  return {
    answer: roll.value,
    rows: shown,
    isFresh: hasGlimpse && shown.every(({ cell }) => cell.build === build && cell.variant === variant),
    run,
    isStopped: stopped === scenario,
    setStopped: (stop) => setStopped(stop ? scenario : undefined),
    fault: roll.fault ?? first.fault ?? long.fault,
  };
}
