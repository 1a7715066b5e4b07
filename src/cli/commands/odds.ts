import type { Command } from "commander";
import { answerAll, type Measure } from "../../analysis/odds/odds.ts";
import { solveAll } from "../../engines/exact/solve.ts";
import { oddsJson } from "../../report/odds/json.ts";
import { oddsText, refusalText } from "../../report/terminal/odds.ts";
import { DEFAULT_RULES } from "../../rules/defaults.ts";
import { VARIANTS, type Variant } from "../../rules/vocabulary.ts";
import { willpowerDoubt } from "../../scenario/willpower-scale.ts";
import type { Console, Example, Flags } from "../command.ts";
import { wordFlag } from "../flags.ts";
import { oddsOptions, refuseIdleFlags } from "../odds/options.ts";
import { questionFrom } from "../odds/question.ts";
import { scenarioOptions } from "../options.ts";

/** Under the default rules, this many rolls are solved sooner than a worker can start. */
const FEW_ROLLS = 12;

export const EXAMPLES: Example[] = [
  ["odds port --psy-rating 2 --willpower +1", "Each strength, side by side"],
  ["odds port --psy-rating 3 --willpower -1 --need major --rolls 10", "Ten major powers in a row"],
  ["odds wild --psy-rating 2 --grade epsilon --willpower 32 --skill 10", "Each size of pool"],
  ["odds port --psy-rating 2 --willpower 0 --set rules.port.target=11", "With a house rule"],
];

export function options(command: Command): void {
  command.argument("<variant>", "port or wild");
  scenarioOptions(command);
  oddsOptions(command);
}

// The loader and the workers are imported only when needed: a GM at the table is waiting.
export async function run(flags: Flags, console: Console): Promise<undefined> {
  const variant = wordFlag(flags, "variant", VARIANTS) as Variant;
  refuseIdleFlags(flags, variant);
  const isPlain = flags.scenario === undefined && flags.set === undefined;
  const cast = isPlain
    ? { rules: DEFAULT_RULES, builds: {} }
    : (await import("../odds/cast.ts")).castFrom(flags, console);
  const question = questionFrom(flags, variant, cast);
  const doubt = flags.willpower !== undefined && willpowerDoubt(question.stage.build.port?.willpower);
  if (doubt) console.say(`warning: --willpower ${doubt}`);

  const here: Measure = async (setups) => solveAll(setups);
  const inWorkers: Measure = async (setups) => {
    const { measureOn } = await import("../../analysis/odds/measure.ts");
    return console.work("Solving", (work) => measureOn(work)(setups));
  };
  const [answer] = await answerAll([question], isPlain && (question.rolls ?? 1) <= FEW_ROLLS ? here : inWorkers);

  if (!flags.json) return void console.print(oddsText(answer));
  for (const refusal of answer.refusals) console.say(refusalText(refusal));
  console.printJson(oddsJson(answer));
}
