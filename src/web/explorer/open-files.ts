import { InputError } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { NOT_UTF8, RULES_FILE, TOO_LARGE } from "../../scenario/file-kinds.ts";
import { fileNameOf, type Source } from "../../scenario/source.ts";

/** The source once these files are opened: a scenario takes its place, and rules files are put beside it. */
export async function withFiles(source: Source, files: readonly File[]): Promise<Source> {
  const opened = await Promise.all(files.map(async (file) => [file.name, await textOf(file)] as const));
  const rules = opened.filter(([name]) => RULES_FILE.test(name));
  const scenarios = opened.filter((file) => !rules.includes(file));
  if (scenarios.length > 1)
    throw new InputError("Open one scenario at a time, with any NAME.rules.yaml that it extends.");

  const [file, text] = scenarios.at(0) ?? [source.file, source.text];
  const kept = Object.entries(source.beside).filter(([path]) => !rules.some(([name]) => name === fileNameOf(path)));
  return { file, text, beside: Object.fromEntries([...kept, ...rules]) };
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw new InputError(`${file.name}:1:1: ${TOO_LARGE}`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file.name}:1:1: ${NOT_UTF8}`);
  }
}
