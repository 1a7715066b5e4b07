import { Command, CommanderError, InvalidArgumentError } from "commander";
import { version } from "../../package.json";
import { InputError } from "../common/errors.ts";
import type { CommandFile, Example, Flags } from "./command.ts";
import { COMMANDS, EXAMPLES } from "./commands.ts";

/** Runs the command that the arguments name, and sets the exit code. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("psyker")
    .description("Sampled and exact odds for two fan-made psychic rule sets for Dark Heresy.")
    .version(version, "--version", "Print the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand("help [command]", "Show a command's options and examples")
    .addHelpText("after", examplesText(EXAMPLES))
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const named = args.find((arg) => !arg.startsWith("-") && arg !== "help");
  for (const [name, summary] of COMMANDS) {
    const command = program.command(name).description(summary);
    // Loaded on demand, so that no command pays for another's libraries.
    if (name === named) setUp(command, await import(`./commands/${name}.ts`));
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const reason =
      error.code === "commander.help" ? "Name a command." : error.message.replace(/^error: /, "").replace("\n", " ");
    const help = COMMANDS.some(([name]) => name === named) ? `psyker ${named} --help` : "psyker --help";
    throw new InputError(`${reason} (see ${help})`);
  }
}

function setUp(command: Command, file: CommandFile): void {
  file.options(command);
  for (const option of command.options) if (option.required) option.argParser(collect);
  command.addHelpText("after", examplesText(file.EXAMPLES)).action(async () => {
    const { openConsole } = await import("./console.ts");
    const flags = flagsOf(command);
    const console = openConsole(flags);
    process.exitCode = (await file.run(flags, console).finally(console.close)) ?? 0;
  });
}

/** Every flag that takes a value may be repeated. */
function collect(value: string, earlier: string[] | string = []): string[] {
  if (value.startsWith("--")) throw new InvalidArgumentError("A value must come before the next flag.");
  return [earlier, value].flat();
}

function flagsOf(command: Command): Flags {
  return Object.fromEntries([
    ...command.registeredArguments.map((argument, index) => [argument.name(), command.processedArgs[index]]),
    ...command.options.map((option) => [
      option.name().replace(/^no-/, ""),
      command.getOptionValue(option.attributeName()),
    ]),
  ]);
}

function examplesText(examples: readonly Example[]): string {
  return ["", "Examples:", ...examples.map(([line, meaning]) => `  # ${meaning}\n  psyker ${line}`)].join("\n");
}
