import { dirname, resolve } from "node:path";
import STARTER from "../report/explorer/starter.yaml";
import { parseScenario } from "../scenario/load.ts";
import type { Overrides, Scenario } from "../scenario/scenario.ts";
import type { Source } from "../scenario/source.ts";
import { packSource } from "../scenario/source-pack.ts";
import { loadScenario, readText } from "./scenarios.ts";

/** The scenario named, or the explorer's own, and a source for it that needs nothing from the disk. */
export function explorerSource(name: string | undefined, overrides: Overrides): { scenario: Scenario; source: Source } {
  const scenario =
    name === undefined
      ? parseScenario(STARTER, { file: "psyker.yaml", readText, overrides })
      : loadScenario(name, overrides);
  const text = name === undefined ? STARTER : readText(scenario.file);
  return { scenario, source: packSource(scenario, text, (path) => readText(resolve(dirname(scenario.file), path))) };
}
