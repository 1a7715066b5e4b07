import { readdirSync } from "node:fs";
import { median } from "simple-statistics";
import { sum } from "../src/common/collections.ts";
import { formatCount } from "../src/common/format.ts";
import { packagePath } from "../src/node/package-files.ts";
import { loadScenario } from "../src/node/scenarios.ts";
import { expectedNeeds } from "../src/rules/setup.ts";
import { explorerLatencies } from "./explorer.ts";
import { type Cost, timeNode } from "./process.ts";
import { writeRandomScenarios } from "./scenarios.ts";

export interface Reading extends Partial<Cost> {
  seconds: number;
  /** How many times faster than the baseline. */
  ratio?: number;
}

export interface Case {
  name: string;
  baseline?: string;
  must?: number;
  aim?: number;
  measure(): Reading | Promise<Reading>;
}

export interface Bench {
  folder: string;
  seed: number;
  /** The C program's time for core.yaml at 10 million trials, measured on first use. */
  yardstick(): number;
}

const reference = (name: string): string => packagePath("test", "reference", `${name}.yaml`);
const CORE = reference("core");
const CSV = ["--format", "csv"];
const WORKERS = ["--workers", "2"];

function needsPlayed(file: string, trials: number, sweep: string[] = []): number {
  return trials * sum(loadScenario(file, { sweep }).cells.map(({ setup }) => expectedNeeds(setup.campaign)));
}

export async function casesFor({ folder, seed, yardstick }: Bench): Promise<Case[]> {
  const psyker = (...args: string[]): Cost => timeNode([packagePath("dist", "psyker.js"), ...args], folder);
  const sampled = (file: string, trials: number, ...more: string[]): Cost =>
    psyker("run", file, "--trials", String(trials), ...CSV, ...more, ...(more.includes("--workers") ? [] : WORKERS));
  const over = (baseline: number, cost: Cost): Reading => ({ ...cost, ratio: baseline / cost.seconds });

  const timed = (name: string, args: string[], must?: number, aim?: number): Case => ({
    name,
    baseline: "yardstick",
    must,
    aim,
    measure: () => over(yardstick(), psyker(...args, ...WORKERS)),
  });
  const rate = (name: string, file: string, trials: number, aim = 1.5, sweep: string[] = []): Case => ({
    name: `${name}, ${formatCount(trials)} trials`,
    baseline: "yardstick's needs/s",
    must: 0.5,
    aim,
    measure: () =>
      over(
        (yardstick() * needsPlayed(file, trials, sweep)) / needsPlayed(CORE, 1e7),
        sampled(file, trials, ...sweep.flatMap((axis) => ["--sweep", axis])),
      ),
  });
  const startUp = (args: string[], must?: number, aim?: number): Case => ({
    name: `start-up: ${args.slice(0, 2).join(" ")}`,
    baseline: "node -e 0",
    must,
    aim,
    measure: () => over(timeNode(["-e", "0"], folder).seconds, psyker(...args)),
  });
  const tenfold = (what: string, ...more: string[]): Case => ({
    name: `scaling: ten times the ${what}`,
    baseline: "ten plain runs",
    measure: () => over(10 * sampled(CORE, 500_000).seconds, sampled(CORE, what === "trials" ? 5e6 : 500_000, ...more)),
  });
  const library = (trials: number): Case => ({
    name: `library: core, ${formatCount(trials)} trials`,
    baseline: "the command",
    measure: () =>
      over(
        sampled(CORE, trials).seconds,
        timeNode([packagePath("bench", "library.mjs"), CORE, String(trials)], folder),
      ),
  });
  const shipped = readdirSync(packagePath("scenarios")).flatMap((file) => /^([^.]+)\.yaml$/.exec(file)?.[1] ?? []);

  return [
    timed("core: 10,000,000 trials", ["run", CORE, "--trials", "10M", ...CSV], 2, 3),
    {
      name: "core: 2 workers",
      baseline: "1 worker",
      must: 1.7,
      aim: 1.9,
      measure: () => over(sampled(CORE, 1e7, "--workers", "1").seconds, sampled(CORE, 1e7)),
    },
    timed("core: exact", ["run", CORE, "--method", "exact", ...CSV], 4, 10),
    timed("check push-vs-fettered", ["check", "push-vs-fettered"], 4, 20),
    timed("rulings push-vs-fettered", ["rulings", "push-vs-fettered"], 1, 5),
    timed("npm start's run", ["run", "push-vs-fettered", "port-vs-wild", "--trials", "1M"], 4, 10),
    ...shipped.map((name) => timed(`advise ${name}`, ["advise", name, "--death-cost", "60"], 0.2, 1)),
    timed("advise --max-death push-vs-fettered", ["advise", "push-vs-fettered", "--max-death", "5%"], 0.2, 1),
    startUp(["--help"], 1 / 3, 1 / 2),
    startUp(["odds", "port", "--psy-rating", "2", "--willpower", "+1"], 1 / 3, 1 / 2),
    startUp(["odds", "wild", "--psy-rating", "2", "--grade", "epsilon", "--willpower", "32"], 1 / 3, 1 / 2),
    ...["rules", "schema", "sheet", "explore"].map((command) => startUp([command])),
    startUp(["replay", "push-vs-fettered"]),
    rate("sweep: 240 cells", CORE, 100_000, 1, ["builds.*.soak=0..9", "builds.*.wounds=8,12"]),
    rate("sweep: 2,400 cells", CORE, 100_000, 1, [
      "builds.*.soak=0..9",
      "rules.limits.critical=1..10",
      "builds.*.wounds=8,12",
    ]),
    ...["adaptive", "advise", "house-rules", "mechanics", "warp-dice"].map((name) =>
      rate(`reference: ${name}`, reference(name), 5e6),
    ),
    ...(await writeRandomScenarios(folder, seed)).map(({ name, file, trials }) =>
      rate(`random: ${name}`, file, trials),
    ),
    tenfold("trials"),
    tenfold("cells", "--sweep", "builds.*.soak=0..9"),
    tenfold("campaign length", "--set", "campaign.sessions=100"),
    timed("memory: core, 100,000,000 trials", ["run", CORE, "--trials", "100M", ...CSV]),
    timed("small: core, 100 trials", ["run", CORE, "--trials", "100", ...CSV]),
    timed("png: core", ["run", CORE, "--trials", "1000", "--format", "png"]),
    timed("diff core", ["diff", CORE, "--set", "rules.port.target=11"]),
    timed("tune push-vs-fettered", ["tune", "push-vs-fettered", "--vary", "rules.port.target=8..12"]),
    library(1000),
    library(2e6),
    {
      name: "explorer: control to first result",
      baseline: "a quarter second",
      aim: 1,
      async measure() {
        const seconds = median(await explorerLatencies()) / 1000;
        return { seconds, ratio: 0.25 / seconds };
      },
    },
  ];
}
