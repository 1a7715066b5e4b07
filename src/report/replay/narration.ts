import { plural } from "../../common/format.ts";
import type { Episode, Story } from "../../engines/replay/story.ts";
import type { Setup } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import { CONDITIONS } from "../../rules/vocabulary.ts";
import { type Cell, cellLabel } from "../../scenario/cell.ts";
import { lineYaml } from "../strategy-text.ts";
import { plain } from "../terminal/text.ts";
import { CONDITION_WORDS, eventText, planText } from "./events.ts";

/** One campaign, told need by need. */
export function narrate(cell: Cell, story: Story): string {
  const lines = [`${cellLabel(cell)}, seed ${cell.seed}`];
  let scene = "";
  const fatal = story.ending.cause && story.episodes.at(-1);
  for (const episode of story.episodes) {
    const heading = `Session ${episode.session}, scene ${episode.scene} (Psy Rating ${episode.psyRating})`;
    if (heading !== scene) lines.push("", heading);
    scene = heading;
    lines.push(`  A ${episode.need} need. ${stateText(episode.before)}`);
    lines.push(...episodeLines(cell.setup, episode, episode === fatal).map((line) => `    ${line}`));
  }
  return [...lines, "", endingText(story)].map(plain).join("\n");
}

function episodeLines(setup: Setup, { line, plan, events, before, after }: Episode, isFatal: boolean): string[] {
  const tired = after.exhaustion - before.exhaustion;
  const held = (["minor", "major"] as const).map((kind) => ({
    kind,
    gained: after[`${kind}Hold`] - before[`${kind}Hold`],
  }));
  const carried = [
    ...(tired > 0 ? [`Exhaustion rises to ${after.exhaustion}.`] : []),
    ...held.filter(({ gained }) => gained > 0).map(({ kind, gained }) => `Gains ${gained} ${kind} hold.`),
  ];
  return [
    `Line ${line + 1} fires: ${lineYaml(setup.strategy[line])}`,
    planText(plan),
    ...events.map((event) => eventText(setup, event)),
    ...(isFatal ? [] : carried),
    ...(after.fate < before.fate ? [`Burns ${plural(before.fate - after.fate, "Fate point")}.`] : []),
  ];
}

function stateText(state: State): string {
  const ifAny = {
    Fate: state.fate,
    exhaustion: state.exhaustion,
    "minor hold": state.minorHold,
    "major hold": state.majorHold,
  };
  const parts = [
    `Corruption ${state.corruption}, insanity ${state.insanity}, damage ${state.damage}`,
    ...Object.entries(ifAny).flatMap(([name, value]) => (value > 0 ? [`${name} ${value}`] : [])),
    ...CONDITIONS.filter((condition) => state[condition] > 0).map((condition) => CONDITION_WORDS[condition]),
  ];
  return `${parts.join(", ")}.`;
}

function endingText({ episodes, ending: { cause, session, state } }: Story): string {
  const met = episodes.filter(({ events }) => events.some(({ type }) => type === "met")).length;
  const fate = cause
    ? `is lost in session ${session} (death by ${cause})`
    : `survives all ${plural(session, "session")}`;
  return `The psyker ${fate}, having met ${met} of ${plural(episodes.length, "need")}. ${stateText(state)}`;
}
