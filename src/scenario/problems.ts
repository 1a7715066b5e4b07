import { remember } from "../common/collections.ts";
import { InputError } from "../common/errors.ts";
import { quote } from "../common/words.ts";
import type { Location } from "./scenario.ts";
import { entriesOf, nodeAt, nodesAlong, type Path, type Place, type Tree } from "./tree.ts";

const MOST_ERRORS = 200;

interface Problem {
  place: Place;
  text: string;
}

/** Gathers a scenario's errors and warnings, each once, so that all can be shown together. */
export class Problems {
  readonly #errors = new Map<string, Problem>();
  readonly #warnings = new Map<string, Problem>();
  readonly #ids = new Map<unknown, number>();
  readonly #results = new Map<string, unknown>();
  /** Said after each problem first met from now on, such as the sweep point. */
  note = "";
  /** How many times an error has been reported, repeats included. */
  errorCount = 0;

  /** `home` stands for input that has no place of its own. */
  constructor(readonly home: Place) {}

  get hasErrors(): boolean {
    return this.#errors.size > 0;
  }

  get warnings(): string[] {
    return linesOf(this.#warnings);
  }

  error(place: Place | undefined, path: Path, message: string): void {
    this.errorCount++;
    this.#add(this.#errors, place, path, message);
    if (this.#errors.size < MOST_ERRORS) return;
    throw new InputError(`${linesOf(this.#errors).join("\n")}\nStopped after ${MOST_ERRORS} errors.`);
  }

  warn(place: Place | undefined, path: Path, message: string): void {
    this.#add(this.#warnings, place, path, message, "warning: ");
  }

  /** Runs a check only the first time that it meets these objects. */
  once<Result>(subjects: readonly unknown[], check: () => Result): Result {
    const key = subjects.map((subject) => remember(this.#ids, subject, () => this.#ids.size)).join();
    if (!this.#results.has(key)) this.#results.set(key, check());
    return this.#results.get(key) as Result;
  }

  throwErrors(): void {
    if (this.hasErrors) throw new InputError(linesOf(this.#errors).join("\n"));
  }

  #add(problems: Map<string, Problem>, place: Place = this.home, path: Path, message: string, label = ""): void {
    const subject = path.length > 0 && typeof place !== "string" ? `${formatPath(path)}: ` : "";
    const text = `${formatPlace(place)}: ${label}${subject}${message}`;
    if (!problems.has(text)) problems.set(text, { place, text: `${text}${this.note}`.replaceAll("\n", "\\n") });
  }
}

function formatPlace(place: Place): string {
  return typeof place === "string" ? place : `${place.file}:${place.line}:${place.column}`;
}

export function formatPath(path: Path): string {
  return path.map((key) => (/^[^."=[\]]{1,80}$/.test(String(key)) ? key : quote(String(key)))).join(".");
}

function linesOf(problems: Map<string, Problem>): string[] {
  const spot = ({ place }: Problem): Location => (typeof place === "string" ? { file: "", line: 0, column: 0 } : place);
  const inOrder = (a: Location, b: Location): number =>
    Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
  return [...problems.values()].sort((a, b) => inOrder(spot(a), spot(b))).map(({ text }) => text);
}

/** Reports problems by their path into one part of a scenario. */
export class Reporter {
  constructor(
    readonly problems: Problems,
    readonly root: Tree,
    readonly base: Path = [],
  ) {}

  get node(): Tree | undefined {
    return nodeAt(this.root, this.base);
  }

  at(...path: Path): Reporter {
    return new Reporter(this.problems, this.root, path);
  }

  within(...path: Path): Reporter {
    return this.at(...this.base, ...path);
  }

  error(message: string): void {
    if (!this.#isBroken()) this.problems.error(this.#place(), this.base, message);
  }

  warn(message: string): void {
    this.problems.warn(this.#place(), this.base, message);
  }

  #place(): Place | undefined {
    return nodesAlong(this.root, this.base).findLast((node) => node.at)?.at;
  }

  #isBroken(): boolean {
    const { node } = this;
    return [node, ...entriesOf(node).values()].some((part) => part?.kind === "broken");
  }
}
