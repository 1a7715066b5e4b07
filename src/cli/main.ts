#!/usr/bin/env node
import yargs from "yargs";
import { version } from "../../package.json";
import { InputError } from "../common/errors.ts";
import type { Command, Flags } from "./command.ts";
import { COMMANDS, EXAMPLES } from "./commands.ts";
import { reportFailure, watchInterrupt, watchStreams } from "./exit.ts";
import { respellFlags } from "./flags.ts";

async function main(args: string[]): Promise<void> {
  const parser = yargs(args)
    .scriptName("psyker")
    .usage("$0 <command>\n\nSampled and exact odds for two fan-made psychic rule sets for Dark Heresy.")
    .version(version)
    .alias("help", "h")
    .detectLocale(false)
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
      "greedy-arrays": false,
    })
    .example(EXAMPLES)
    .demandCommand(1, "Name a command.")
    .recommendCommands()
    .strict()
    .exitProcess(false)
    .wrap(Math.min(110, process.stdout.columns ?? 100))
    .fail((message, error) => {
      const wanted = COMMANDS.find(([usage]) => usage.startsWith(`${args[0]} `))?.[0];
      const plainer = message?.replace(/^Not enough non-option.*/, `Too few arguments for psyker ${wanted}`);
      throw error && error.name !== "YError" ? error : new InputError(`${plainer} (see psyker --help)`);
    });

  for (const [usage, summary] of COMMANDS) {
    // Loaded on demand, so that no command pays for another's libraries.
    const load = (): Promise<Command> => import(`./commands/${usage.split(" ")[0]}.ts`);
    parser.command(
      usage,
      summary,
      async (options) => (await load()).options(options),
      async (flags: Flags) => {
        // yargs now lays out a help page that is never shown, which is quick only if it need not wrap.
        parser.wrap(null);
        const [command, { openConsole }] = await Promise.all([load(), import("./console.ts")]);
        const console = openConsole(flags);
        process.exitCode = (await command.run(flags, console).finally(console.close)) ?? 0;
      },
    );
  }
  await parser.parseAsync();
}

watchStreams();
watchInterrupt();
main(respellFlags(process.argv.slice(2))).catch(reportFailure);
