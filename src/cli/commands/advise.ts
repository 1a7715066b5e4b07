import type { Command } from "commander";
import { adviseScenario } from "../../analysis/advise.ts";
import { InputError } from "../../common/errors.ts";
import type { Goal } from "../../engines/advice/advise.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { claimTableAndChart } from "../../node/write-table-and-chart.ts";
import { adviceChart, adviceJson, frontierCsv } from "../../report/advice/data.ts";
import { adviceText } from "../../report/advice/text.ts";
import type { Console, Example, Flags } from "../command.ts";
import { numberFlag, textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

const MOST_WORTH = 1e9;

export const EXAMPLES: Example[] = [
  ["advise push-vs-fettered --death-cost 60", "The best play if a death costs 60 needs"],
  ["advise mine.yaml --max-death 5% --out advice", "The most delivery for a 5% risk, with a chart"],
];

export function options(command: Command): void {
  command
    .argument("<scenario>", "A file or a shipped scenario. Its sweep is ignored")
    .option("--death-cost <needs>", "How many needs met a death is worth")
    .option("--max-death <chance>", "Or: the highest chance of death to bear")
    .option("--major-worth <needs>", "How many minor needs a major one is worth (default: 1)")
    .option("--out <folder>", "Write the frontier, as CSV and a chart, into this folder")
    .option("--json", "Print the advice as JSON");
  scenarioOptions(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const goal = goalFrom(flags);
  const majorWorth = numberFlag(flags, "major-worth", { min: 0, max: MOST_WORTH }) ?? 1;
  const scenario = loadScenario(String(flags.scenario), { ...overridesFrom(flags), ignoreSweep: true });
  const out = textFlag(flags, "out");
  const files = out === undefined ? undefined : claimTableAndChart(out, "frontier", forceFrom(flags));
  for (const warning of scenario.warnings) console.say(warning);

  const question = { goal, majorWorth, withFrontier: files !== undefined };
  const advice = await console.work("Finding the best play", (work) => adviseScenario(work, scenario, question));
  if (flags.json) console.printJson(adviceJson(advice));
  else console.print(adviceText(advice, question));
  if (files) console.say(await files.write(frontierCsv(advice), adviceChart(advice)));
}

function goalFrom(flags: Flags): Goal {
  const deathCost = numberFlag(flags, "death-cost", { min: 0, max: MOST_WORTH });
  const maxDeath = numberFlag(flags, "max-death", { min: 0, max: 1 });
  if (deathCost !== undefined && maxDeath === undefined) return { deathCost };
  if (maxDeath !== undefined && deathCost === undefined) return { maxDeath };
  throw new InputError("Give either --death-cost or --max-death, as in --death-cost 60 or --max-death 5%.");
}
