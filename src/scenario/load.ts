import { readDocument } from "./document.ts";
import type { RulesReader } from "./house-rules.ts";
import { newSpeller } from "./names.ts";
import { planScenario } from "./plan.ts";
import { Problems } from "./problems.ts";
import { resolvePlan } from "./resolve.ts";
import { respell } from "./respell.ts";
import type { Location, Overrides, Scenario } from "./scenario.ts";
import { scenarioSchema } from "./scenario-schema.ts";
import { isNull, nodesAlong, type Path, type Tree, treeOf } from "./tree.ts";

export interface ParseOptions {
  /** The path that messages show, and that a rules file is found beside. One ending in .json is read as JSON. */
  file: string;
  /** Reads a rules file, or throws InputError. Without it, `extends` can only be default or none. */
  readText?: (path: string) => string;
  overrides?: Overrides;
}

export interface BuildOptions extends Omit<ParseOptions, "file"> {
  name?: string;
}

/** Reads a scenario from YAML or JSON. Throws InputError, with one located line for each problem. */
export function parseScenario(text: string, { file, readText, overrides = {} }: ParseOptions): Scenario {
  const problems = new Problems(startOf(file));
  const tree = readDocument(text, file, problems);
  const name = file.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/, "");
  return load({ name, file, readText, tree }, overrides, problems);
}

/** Makes a scenario from data shaped like a file's. Throws InputError, with one line for each problem. */
export function buildScenario(data: unknown, options: BuildOptions = {}): Scenario {
  const { name = "scenario", readText, overrides = {} } = options;
  return load({ name, file: name, readText, tree: treeOf(data) }, overrides, new Problems(name));
}

interface Source extends Pick<ParseOptions, "file" | "readText"> {
  name: string;
  tree: Tree;
}

function load(source: Source, overrides: Overrides, problems: Problems): Scenario {
  const { name, file, readText, tree } = source;
  const reader: RulesReader = { problems, spell: newSpeller(), file, readText };
  const root = respell(reader, scenarioSchema, tree, []);
  if (isNull(root)) problems.error(undefined, [], "the file is empty; a scenario needs builds and strategies");
  if (root.kind !== "map") problems.throwErrors();
  const resolved = resolvePlan(planScenario(reader, root, overrides), name, problems);
  return {
    name,
    file,
    overrides,
    ...resolved,
    warnings: problems.warnings,
    locate: (path) => locate(root, path) ?? startOf(file),
    with: (further) => load(source, combine(overrides, further), new Problems(problems.home)),
  };
}

function startOf(file: string): Location {
  return { file, line: 1, column: 1 };
}

function locate(root: Tree, path: Path): Location | undefined {
  const places = nodesAlong(root, path).map((node) => node.keyAt ?? node.at);
  return places.findLast((place) => typeof place === "object");
}

function combine(first: Overrides, second: Overrides): Overrides {
  return {
    set: [...(first.set ?? []), ...(second.set ?? [])],
    sweep: [...(first.sweep ?? []), ...(second.sweep ?? [])],
    ignoreSweep: second.ignoreSweep ?? first.ignoreSweep,
  };
}
