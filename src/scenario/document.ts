import { LineCounter, parseDocument, type YAMLError } from "yaml";
import { LIMITS } from "../common/limits.ts";
import { NOT_UTF8, TOO_LARGE } from "./file-kinds.ts";
import type { Problems } from "./problems.ts";
import { broken, type Place, type Tree } from "./tree.ts";
import { TOO_DEEP, treeOfYaml, type YamlSource } from "./yaml-tree.ts";

const PLAINER: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "this line is indented with a tab; use spaces",
  MULTIPLE_DOCS: "a file holds one scenario, but a second starts here",
  TAG_RESOLVE_FAILED: 'a value that begins with "!" is a YAML tag; put it in quotes, or write "not" in a condition',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation here, and put quotes round any text that holds ": "',
  MULTILINE_IMPLICIT_KEY: 'this line is not "key: value"; look for a stray line, or a missing colon or space',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** Reads a YAML or JSON file. Every scalar stays text, because only the schema knows what it should be. */
export function readDocument(content: string, file: string, problems: Problems): Tree {
  const text = content.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line: Math.max(1, line), column: Math.max(1, col) };
  };
  const source = { text, isJson: /\.json$/i.test(file), placeAt, problems };
  if (new TextEncoder().encode(content).length <= LIMITS.fileBytes) return read(source, lines);
  problems.error(placeAt(0), [], TOO_LARGE);
  return broken({});
}

/** Reads the YAML in a flag's value. */
export function readInline(text: string, place: Place, problems: Problems): Tree {
  return read({ text, isJson: false, placeAt: () => place, problems });
}

type Fault = [offset: number, message: string];

function read(source: YamlSource, lineCounter?: LineCounter): Tree {
  const options = { lineCounter, schema: "failsafe", prettyErrors: false, uniqueKeys: false };
  const { contents, errors, warnings } = parseDocument(source.text, options);
  const yamlFaults = [...errors, ...warnings].map(
    ({ code, pos, message }): Fault => [pos[0], PLAINER[code] ?? message],
  );
  // What follows a syntax error is mostly its echo.
  const [first] = yamlFaults;
  const fault = strayCharacter(source.text) ?? (source.isJson ? jsonFault(source.text, first) : first);
  if (!fault) return treeOfYaml(contents, source);
  source.problems.error(source.placeAt(fault[0]), [], fault[1]);
  return broken({});
}

function strayCharacter(text: string): Fault | undefined {
  if (text.includes("\0")) return [text.indexOf("\0"), NOT_UTF8];
  const line = text.search(/^ *(?:\w+:)?\u00a0/m);
  return line < 0 ? undefined : [text.indexOf("\u00a0", line), "this is a no-break space; use a plain one"];
}

/** The YAML parser accepts much that is not JSON, but it can place some faults that JSON.parse does not. */
function jsonFault(text: string, yamlFault: Fault | undefined): Fault | undefined {
  try {
    JSON.parse(text);
    return yamlFault;
  } catch (error) {
    const [, reason, offset] =
      /^(.*?)(?: in JSON)?(?: at position (\d+).*| is not valid JSON)?$/s.exec((error as Error).message) ?? [];
    return [
      Number(offset ?? yamlFault?.[0] ?? firstBareWord(text)),
      `this is not valid JSON: ${reason.replace(/\s+/g, " ")}`,
    ];
  }
}

/** Where a word such as None stands outside quotes, which YAML reads as text. */
function firstBareWord(text: string): number {
  const tokens = text.matchAll(/"(?:[^"\\]|\\.)*"|-?\d[\w.+-]*|\b(?:true|false|null)\b|([^\s,:[\]{}])/g);
  for (const token of tokens) if (token[1]) return token.index;
  return 0;
}
