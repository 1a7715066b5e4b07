import type { Argv } from "yargs";
import { chooseCells, type Finding, findCampaign } from "../../analysis/replay.ts";
import { plural } from "../../common/format.ts";
import { storyOf } from "../../engines/replay/story.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { formatCommand } from "../../report/repeat.ts";
import { narrate } from "../../report/replay/narration.ts";
import type { Cell } from "../../scenario/cell.ts";
import type { Console, Flags } from "../command.ts";
import { EXIT } from "../exit.ts";
import { listFlag, textFlag } from "../flags.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

export function options(yargs: Argv): Argv {
  return scenarioOptions(yargs)
    .positional("scenario", { type: "string", describe: "A scenario file, or the name of a shipped one" })
    .option("variant", { type: "string", describe: "port or wild" })
    .option("build", { type: "string", describe: "A build's name" })
    .option("strategy", { type: "string", describe: "A strategy's name. The first cell that matches is played" })
    .option("seed", { type: "string", describe: "Which campaign to tell, or where a search starts" })
    .option("find", {
      type: "string",
      describe: "Search seeds, in every cell that matches, for a campaign where this metric is above 0",
    })
    .option("json", { type: "boolean", describe: "Print the campaign as JSON" })
    .example("$0 replay port-vs-wild --variant wild --seed 7", "Tell one campaign")
    .example("$0 replay push-vs-fettered --find death.possession", "Find one that ends in possession");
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
