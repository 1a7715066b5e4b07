import { type Drift, figureParts, hasDrifted, type Move, type Subject } from "../../analysis/baseline/drift.ts";
import type { Figure } from "../../analysis/baseline/format.ts";
import { plural } from "../../common/format.ts";
import type { Estimate } from "../../metrics/measurements.ts";
import { exactly } from "../../metrics/measurements.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { atMost, changeText, distinctTexts, inputChangeText, isSurvival } from "../changes/text.ts";
import { formatCommand } from "../repeat.ts";
import type { CheckMode, Detail, FiledCheck, Finding } from "./finding.ts";

const MOST_INPUTS = 40;
const MOST_CELLS = 10;
const MOST_MOVES = 6;

/** Shown whenever they move, however much more something obscure does. */
const ALWAYS_SHOWN = ["death", "delivery"];

export function baselineFinding(check: FiledCheck, mode: CheckMode): Finding {
  const { scenario, drift, baselineFile, sampledCells } = check;
  const location = scenario.locate(drift?.inputs[0]?.path ?? []);
  const sampled = sampledCells > 0 ? ` (${plural(sampledCells, "cell")} sampled, being too large to solve)` : "";
  if (drift && !hasDrifted(drift)) {
    return { name: "baseline", status: "passed", summary: `matches its baseline${sampled}`, location, details: [] };
  }
  const accept = mode === "hold" ? [acceptance(scenario, drift)] : [];
  const absence = mode === "update" ? `wrote ${baselineFile}` : `no baseline at ${baselineFile}`;
  const written = drift && mode === "update" ? [{ caption: "Updated", items: [baselineFile] }] : [];
  return {
    name: "baseline",
    status: mode === "hold" ? "failed" : "noted",
    summary: `${drift ? causeOf(drift) : absence}${sampled}`,
    location,
    details: [...(drift ? driftDetails(drift) : []), ...accept, ...written],
  };
}

export function orphanFinding(file: string, mode: CheckMode): Finding {
  const advice = mode === "against" ? "" : "; restore the scenario, or delete this file";
  return {
    name: "baseline",
    status: mode === "against" ? "noted" : "failed",
    summary: `this baseline's scenario is gone${advice}`,
    location: { file, line: 1, column: 1 },
    details: [],
  };
}

/** Flags are left out of the command, since a baseline recorded under them would fail the next plain check. */
function acceptance({ file, overrides: { set = [], sweep = [] } }: Scenario, drift?: Drift): Detail {
  const first = set.length + sweep.length > 0 ? "make it in the file and " : "";
  return {
    caption: drift ? `If the change is meant, ${first}accept it with` : "Record one with",
    command: formatCommand(["psyker", "check", file, "--update"]),
  };
}

function causeOf({ inputs, moves }: Drift): string {
  if (inputs.length === 1) return inputChangeText(inputs[0]);
  if (inputs.length > 1) return `${inputChangeText(inputs[0])}, and ${plural(inputs.length - 1, "more change")}`;
  const effect = moves.length > 0 ? "odds" : "cells";
  return `the inputs are the same but the ${effect} are not: the engine has changed, or the baseline was edited`;
}

function driftDetails({ inputs, appeared, vanished, moves }: Drift): Detail[] {
  const lists = [
    { caption: "Also changed", items: atMost(MOST_INPUTS, inputs.slice(1).map(inputChangeText)) },
    { caption: "Appeared", items: atMost(MOST_CELLS, appeared.map(subjectText)) },
    { caption: "Vanished", items: atMost(MOST_CELLS, vanished.map(subjectText)) },
  ];
  const unmoved = { caption: "No recorded value moved beyond its tolerance", items: [] };
  return [...lists.filter(({ items }) => items.length > 0), moves.length > 0 ? movesDetail(moves) : unmoved];
}

/** Each metric once, where it moved most, so that one metric in many cells does not crowd out the rest. */
function movesDetail(moves: readonly Move[]): Detail {
  const telling = moves.every(isSurvival) ? moves : moves.filter((move) => !isSurvival(move));
  const leaders = [...Map.groupBy(telling, ({ metric }) => metric).values()].map(([largest]) => largest);
  const shown = leaders.filter(({ metric }, rank) => rank < MOST_MOVES || ALWAYS_SHOWN.includes(metric));
  const figures = ["Baseline", "Now", "Change"].map((heading) => ({ heading, align: "right" as const }));
  return {
    caption: `${plural(moves.length, "value")} moved${shown.length < moves.length ? ", these most" : ""}`,
    table: { columns: [{ heading: "Cell" }, { heading: "Metric" }, ...figures], rows: shown.map(moveRow) },
  };
}

function moveRow(move: Move): string[] {
  const [before, after] = [move.before, move.after].map(estimateOfFigure);
  const change = exactly(after.value - before.value);
  const isSampled = before.low < before.high || after.low < after.high;
  const [from, to] = distinctTexts(move.metric, [before, after]);
  return [
    subjectText(move),
    move.metric,
    from,
    to,
    `${changeText(move.metric, change)}${isSampled ? " (sampled)" : ""}`,
  ];
}

function estimateOfFigure(figure: Figure): Estimate {
  const [value, margin] = figureParts(figure);
  return { value, low: value - margin, high: value + margin };
}

function subjectText({ section, label }: Subject): string {
  return section === "rolls" ? `one roll: ${label}` : label;
}
