import type { Command } from "commander";
import { measureOn } from "../../analysis/odds/measure.ts";
import { sheetOf } from "../../analysis/sheet/sheet.ts";
import { InputError } from "../../common/errors.ts";
import { claimFile } from "../../node/write-file.ts";
import { sheetPage } from "../../report/sheet/page.ts";
import type { Console, Example, Flags } from "../command.ts";
import { textFlag } from "../flags.ts";
import { forceFrom, forceOption } from "../force.ts";
import { castFrom } from "../odds/cast.ts";
import { scenarioOptions } from "../options.ts";

export const EXAMPLES: Example[] = [
  ["sheet", "The rules as written"],
  ["sheet house-rules --out table.html", "A scenario's house rules and builds"],
  ["sheet --set rules.port.target=11", "One house rule, with no file"],
];

export function options(command: Command): void {
  command
    .argument("[scenario]", "A scenario whose house rules and builds to use")
    .option("--out <file>", "The file to write", "sheet.html");
  scenarioOptions(command);
  forceOption(command);
}

export async function run(flags: Flags, console: Console): Promise<undefined> {
  const cast = castFrom(flags, console);
  const path = textFlag(flags, "out") as string;
  if (/\.pdf$/i.test(path)) throw new InputError("--out: the sheet is an HTML page; print it to PDF from a browser");
  const file = claimFile(path, forceFrom(flags));
  const sheet = await console.work("Solving", (work) => sheetOf(cast, measureOn(work)));
  file.write(sheetPage(sheet, cast.title));
  console.print(`Wrote ${path}. Open it in a browser and print it: it fits one page of A4 or Letter.`);
}
