import type { Answer, Odds, Risk } from "../../analysis/odds/odds.ts";
import type { Question, Refusal } from "../../analysis/odds/question.ts";
import { formatPercent, plural } from "../../common/format.ts";
import { startingState } from "../../rules/state.ts";
import { TRACKS } from "../../rules/vocabulary.ts";
import { baseTarget } from "../../rules/wild-pool.ts";
import { verdict } from "../odds/verdict.ts";
import { chanceText, choiceLabel, givesText, hazardsText, meanText, psykerText, SAMPLED_ODDS } from "../odds/words.ts";
import { type Column, plain, table } from "./text.ts";

const CHOICE: Column<Odds> = { heading: "Choice", text: ({ choice }) => choiceLabel(choice) };

export function oddsText(answer: Answer): string {
  const { question, odds, refusals } = answer;
  const sections = [
    plain(situation(question)),
    ...(odds.length > 0 ? [oneRoll(answer), aftermath(answer), inARow(answer)] : []),
    refusals.map(refusalText).join("\n"),
    odds.some(({ method }) => method === "sampled") && SAMPLED_ODDS,
    plain(verdict(answer)),
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function refusalText({ choice, reason }: Refusal): string {
  return plain(`${choiceLabel(choice)} is not on offer: ${reason}.`);
}

function situation({ stage, need, start, care }: Question): string {
  const state = startingState({ build: stage.build, start });
  const burdens = [...TRACKS, "exhaustion" as const].filter((name) => state[name] > 0);
  const parts = [
    psykerText(stage),
    stage.variant === "wild" && `base target ${baseTarget(stage, need)}`,
    care?.invoke && "invoking",
    care?.internalise && `internalising up to ${care.internalise}`,
    `${state.fate || "no"} Fate`,
    ...burdens.map((name) => `${state[name]} ${name}`),
  ];
  return `One roll for a ${stage.variant === "port" ? `${need.need} ` : ""}power: ${parts.filter(Boolean).join(", ")}`;
}

function oneRoll({ question, odds }: Answer): string {
  const columns: Column<Odds>[] = [
    CHOICE,
    { heading: "A success gives", text: (row) => givesText(question, row) },
    { heading: "Success", text: ({ success }) => formatPercent(success) },
    ...dangerColumns(question, (row) => row),
  ];
  return table(columns, odds);
}

function aftermath({ odds }: Answer): string {
  const hazards = { heading: "Hazards (not counted in death, which is a floor)", text: hazardsText };
  return table([CHOICE, ...pointColumns((row) => row), hazards], odds);
}

function inARow({ question, odds }: Answer): string {
  if (!question.rolls) return "";
  const risk = (row: Odds): Risk => row.inARow as Risk;
  const [trouble, ...dangers] = dangerColumns(question, risk);
  const atLeastOne = { ...trouble, heading: `At least one ${trouble.heading.toLowerCase()}` };
  const heading = `In ${plural(question.rolls, "roll")}, with no rest or healing between them and no hold spent:`;
  return `${heading}\n\n${table([CHOICE, atLeastOne, ...dangers, ...pointColumns(risk)], odds)}`;
}

function dangerColumns({ stage }: Question, risk: (row: Odds) => Risk): Column<Odds>[] {
  const fate: Column<Odds> = { heading: "Mean Fate burned", text: (row) => meanText(risk(row).fateBurned) };
  return [
    { heading: stage.variant === "wild" ? "Peril" : "Phenomenon", text: (row) => chanceText(risk(row).phenomenon) },
    { heading: "Death", text: (row) => chanceText(risk(row).death) },
    ...(stage.build.fate > 0 ? [fate] : []),
  ];
}

function pointColumns(risk: (row: Odds) => Risk): Column<Odds>[] {
  return [
    { heading: "Mean corruption", text: (row) => meanText(risk(row).corruption) },
    { heading: "Mean insanity", text: (row) => meanText(risk(row).insanity) },
  ];
}
