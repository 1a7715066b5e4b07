import { InputError } from "../../common/errors.ts";
import { loadRules } from "../../node/scenarios.ts";
import type { Rules } from "../../rules/rules-schema.ts";
import { RULES_FILE } from "../../scenario/file-kinds.ts";
import type { Settings } from "../../scenario/scenario.ts";
import type { Console, Flags } from "../command.ts";
import { listFlag, textFlag } from "../flags.ts";
import { overridesFrom } from "../options.ts";

/** The rules in force, and who plays under them. */
export interface Cast {
  title: string;
  rules: Rules;
  builds: Settings["builds"];
}

/** From the scenario named. A rules file, or --set alone, gives rules and no builds. */
export function castFrom(flags: Flags, console: Console): Cast {
  const name = textFlag(flags, "scenario");
  const hasBuilds = name !== undefined && !RULES_FILE.test(name);
  const stray = hasBuilds ? undefined : listFlag(flags, "set").find((set) => !/^\s*rules\b/i.test(set));
  if (stray) throw new InputError(`--set ${stray}: with no scenario, only paths that begin "rules." can be set`);

  const { settings, warnings } = loadRules(name, { ...overridesFrom(flags), ignoreSweep: true });
  for (const warning of warnings) console.say(warning);
  if (hasBuilds) return settings;
  const isAsWritten = name === undefined && flags.set === undefined;
  return {
    title: `Psychic powers: the odds${isAsWritten ? "" : " under house rules"}`,
    rules: settings.rules,
    builds: {},
  };
}
