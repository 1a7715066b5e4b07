import type { Command } from "commander";
import { chooseCells, type Finding, findCampaign } from "../../analysis/replay.ts";
import { plural } from "../../common/format.ts";
import { storyOf } from "../../engines/replay/story.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { formatCommand } from "../../report/repeat.ts";
import { narrate } from "../../report/replay/narration.ts";
import type { Cell } from "../../scenario/cell.ts";
import type { Console, Example, Flags } from "../command.ts";
import { EXIT } from "../exit.ts";
import { listFlag, textFlag } from "../flags.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["replay port-vs-wild --variant wild --seed 7", "Tell one campaign"],
  ["replay push-vs-fettered --find death.possession", "Find one that ends in possession"],
];

export function options(command: Command): void {
  command
    .argument("<scenario>", "A file or a shipped scenario")
    .option("--variant <name>", "port or wild")
    .option("--build <name>", "A build's name")
    .option("--strategy <name>", "A strategy's name. The first cell that matches is played")
    .option("--seed <number>", "Which campaign to tell, or where a search starts")
    .option("--find <metric>", "Search seeds, in every cell that matches, for a campaign where this metric is above 0")
    .option("--json", "Print the campaign as JSON");
  scenarioOptions(command);
}

export async function run(flags: Flags, console: Console): Promise<number | undefined> {
  const scenario = loadScenario(String(flags.scenario), { ...overridesFrom(flags), ignoreSweep: true });
  for (const warning of scenario.warnings) console.say(warning);
  const [variant, build, strategy, metric] = ["variant", "build", "strategy", "find"].map((name) =>
    textFlag(flags, name),
  );
  const cells = chooseCells(scenario, { variant, build, strategy });
  let cell = cells[0];
  if (metric !== undefined) {
    const finding = await console.work("Searching", (work) => findCampaign(work, scenario, cells, metric));
    if (!finding.cell) {
      console.say(notFound(finding));
      return EXIT.failed;
    }
    cell = finding.cell;
  }

  const story = storyOf(cell);
  const { setup, trials, point, ...name } = cell;
  if (flags.json) console.printJson({ ...name, ...story });
  else console.print(`${narrate(cell, story)}\nTo repeat it: ${repeatCommand(flags, cell)}`);
  return EXIT.done;
}

function notFound({ metric, seedsTried }: Finding): string {
  return seedsTried === 0
    ? `The rules of the chosen cells cannot produce ${metric}.`
    : `No campaign with ${metric} in ${plural(seedsTried, "seed")}. "psyker run --method exact" tells how rare it is.`;
}

function repeatCommand(flags: Flags, cell: Cell): string {
  const sets = listFlag(flags, "set").flatMap((set) => ["--set", set]);
  const choice = (["variant", "build", "strategy", "seed"] as const).flatMap((part) => {
    const value = String(cell[part]);
    return value.startsWith("-") ? [`--${part}=${value}`] : [`--${part}`, value];
  });
  return formatCommand(["psyker", "replay", String(flags.scenario), ...sets, ...choice]);
}
