import type { Argv } from "yargs";
import { adviseScenario } from "../../analysis/advise.ts";
import { InputError } from "../../common/errors.ts";
import type { Goal } from "../../engines/advice/advise.ts";
import { loadScenario } from "../../node/scenarios.ts";
import { claimTableAndChart } from "../../node/write-table-and-chart.ts";
import { adviceChart, adviceJson, frontierCsv } from "../../report/advice/data.ts";
import { adviceText } from "../../report/advice/text.ts";
import type { Console, Flags } from "../command.ts";
import { numberFlag, textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { overridesFrom, scenarioOptions } from "../options.ts";

const MOST_WORTH = 1e9;

export function options(yargs: Argv): Argv {
  return forceOption(scenarioOptions(yargs))
    .positional("scenario", { type: "string", describe: "A file or a shipped scenario. Its sweep is ignored" })
    .options({
      "death-cost": { type: "string", describe: "How many needs met a death is worth" },
      "max-death": { type: "string", describe: "Or: the highest chance of death to bear" },
      "major-worth": { type: "string", defaultDescription: "1", describe: "How many minor needs a major one is worth" },
      out: { type: "string", requiresArg: true, describe: "Write the frontier, as CSV and a chart, into this folder" },
      json: { type: "boolean", describe: "Print the advice as JSON" },
    })
    .example([
      ["$0 advise push-vs-fettered --death-cost 60", "The best play if a death costs 60 needs"],
      ["$0 advise mine.yaml --max-death 5% --out advice", "The most delivery for a 5% risk, with a chart"],
    ]);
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
