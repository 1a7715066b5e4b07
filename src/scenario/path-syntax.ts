import { InputError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { quote } from "../common/words.ts";

/** One key of a path, as typed. */
export interface Segment {
  text: string;
  isQuoted: boolean;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;

/** Splits `PATH=VALUE` at the first `=` outside quotes. Throws InputError. */
export function splitAssignment(text: string): [path: string, value: string] {
  const path = new RegExp(`^(?:${QUOTED}|[^="])*(?==)`).exec(text)?.[0] ?? text.split("=")[0];
  if (path === text) throw new InputError("write PATH=VALUE, such as rules.port.target=9");
  return [path.trim(), text.slice(path.length + 1).trim()];
}

/** The keys of `a.b."c.d".0`, where `b[0]` is another way to write `b.0`. Throws InputError. */
export function splitPath(path: string): Segment[] {
  const segments: Segment[] = [];
  for (const [, quoted, plain] of `${path}.`.matchAll(new RegExp(String.raw`(?:(${QUOTED})|([^.]*))\.`, "gy"))) {
    if (segments.length > LIMITS.nesting) throw new InputError(`the path is past the limit of ${LIMITS.nesting} keys`);
    const [, key = plain, index] = /^(.+)\[(\d+|\*)\]$/.exec(plain ?? "") ?? [];
    segments.push({ text: quoted ? quoted.slice(1, -1).replace(/\\(.)/g, "$1") : key, isQuoted: Boolean(quoted) });
    if (index) segments.push({ text: index, isQuoted: false });
  }
  if (segments.some(({ text }) => text === "")) {
    throw new InputError(`${quote(path)} is not a path of dotted keys, such as rules.port.target`);
  }
  return segments;
}

export function joinPath(segments: readonly Segment[]): string {
  return segments.map(({ text, isQuoted }) => (isQuoted ? `"${text.replace(/["\\]/g, "\\$&")}"` : text)).join(".");
}
