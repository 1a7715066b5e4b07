import { clamp, sum, unique } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { matchWord, unknownWord } from "../common/words.ts";
import { metricsOf } from "../metrics/catalogue.ts";
import { campaignLength } from "../rules/setup.ts";
import type { Work } from "../runner/runner.ts";
import { type Cell, type CellName, cellLabel } from "../scenario/cell.ts";
import type { Scenario } from "../scenario/scenario.ts";

const PARTS = ["variant", "build", "strategy"] as const;
export type Choice = Partial<Record<(typeof PARTS)[number], string>>;

/** A search gives up after this many needs in all, or this many seeds. */
const SEARCH = { needs: 20_000_000, fewestSeeds: 100, mostSeeds: 500_000 };

/** The cells that the choice names, in the scenario's order. Throws InputError if there are none. */
export function chooseCells({ cells, forbidden }: Scenario, choice: Choice): Cell[] {
  const wanted = PARTS.flatMap((part) => {
    const typed = choice[part];
    if (typed === undefined) return [];
    const names = unique([...cells, ...forbidden].map((cell) => cell[part]));
    const name = matchWord(typed, names);
    if (name === undefined) throw new InputError(`--${part}: ${unknownWord(part, typed, names)}`);
    return [{ part, name }];
  });
  const matches = (cell: CellName): boolean => wanted.every(({ part, name }) => cell[part] === name);
  if (cells.some(matches)) return cells.filter(matches);
  const barred = forbidden.find(matches);
  throw new InputError(
    barred
      ? `${cellLabel(barred)} is forbidden: ${barred.reason}`
      : `No cell has ${wanted.map(({ part, name }) => `${part} ${name}`).join(", ")}: a cell needs its variant's block in both the build and the strategy.`,
  );
}

export interface Finding {
  metric: string;
  /** 0 when the chosen cells' rules cannot produce the metric. */
  seedsTried: number;
  /** With the seed that repeats the campaign. */
  cell?: Cell;
}

/** Searches seeds for a campaign, in any of these cells, in which a metric is above 0. */
export async function findCampaign(
  work: Work,
  scenario: Scenario,
  among: readonly Cell[],
  typed: string,
): Promise<Finding> {
  const known = unique(scenario.cells.flatMap(({ setup }) => metricsOf(setup)));
  const metric = matchWord(typed, known);
  if (metric === undefined) throw new InputError(`--find: ${unknownWord("metric", typed, known)}`);
  const cells = among.filter(({ setup }) => metricsOf(setup).includes(metric));
  if (cells.length === 0) return { metric, seedsTried: 0 };

  const needs = sum(cells.map(({ setup }) => campaignLength(setup.campaign)));
  const seeds = clamp(Math.floor(SEARCH.needs / needs), SEARCH.fewestSeeds, SEARCH.mostSeeds);
  const options = { signal: work.signal, onProgress: (share: number) => work.onProgress?.({ share }) };
  const cell = await work.runner.run("findCampaign", { cells, metric, seeds }, options);
  return { metric, seedsTried: cell ? cell.seed - cells[0].seed + 1 : seeds, cell };
}
