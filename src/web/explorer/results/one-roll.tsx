import type { JSX } from "preact";
import type { Answer, Odds } from "../../../analysis/odds/odds.ts";
import type { Question } from "../../../analysis/odds/question.ts";
import { capitalised, formatPercent } from "../../../common/format.ts";
import { verdict } from "../../../report/odds/verdict.ts";
import {
  choiceLabel,
  givesText,
  hazardsText,
  meanText,
  oneInIfSmall,
  SAMPLED_ODDS,
} from "../../../report/odds/words.ts";
import { NEED_KINDS } from "../../../rules/vocabulary.ts";
import { Slider, Switch, Tick } from "../controls/fields.tsx";
import type { Controls } from "../controls/group.tsx";
import { Bar, type BarColour } from "./bar.tsx";

export function OneRoll({ answer, ...controls }: Omit<Controls, "settings"> & { answer?: Answer }): JSX.Element {
  return (
    <section class="card" id="one-roll">
      <header>
        <h2>One roll</h2>
        <Circumstances {...controls} />
      </header>
      {answer && (
        <>
          <div class="choices">
            {answer.refusals.map(({ choice, reason }) => (
              <article key={choice} class="refused">
                <h3>{choiceLabel(choice)}</h3>
                <p>Not on offer: {reason}.</p>
              </article>
            ))}
            {answer.odds.map((odds) => (
              <ChoiceCard key={odds.choice} question={answer.question} odds={odds} />
            ))}
          </div>
          {answer.odds.some(({ method }) => method === "sampled") && <p class="hint">{SAMPLED_ODDS}</p>}
          <p class="verdict" aria-live="polite">
            {verdict(answer)}
          </p>
        </>
      )}
    </section>
  );
}

function Circumstances({ view, actions: { look } }: Omit<Controls, "settings">): JSX.Element {
  if (view.variant === "wild") {
    return (
      <>
        <Slider
          label="Points to internalise"
          min={0}
          max={5}
          value={view.internalise}
          onChange={(internalise) => look({ internalise })}
        />
        <Tick label="Invoke first" value={view.invoke} onChange={(invoke) => look({ invoke })} />
      </>
    );
  }
  return (
    <>
      <Slider
        label="Exhaustion"
        min={0}
        max={6}
        value={view.exhaustion}
        onChange={(exhaustion) => look({ exhaustion })}
      />
      <Switch
        label="Power"
        value={view.need}
        options={NEED_KINDS}
        text={(need) => `${capitalised(need)} power`}
        onChange={(need) => look({ need })}
      />
    </>
  );
}

function ChoiceCard({ question, odds }: { question: Question; odds: Odds }): JSX.Element {
  return (
    <article aria-label={choiceLabel(odds.choice)}>
      <h3>{choiceLabel(odds.choice)}</h3>
      <p class="hint">Gives {givesText(question, odds)}</p>
      <Chance label="Success" of="success" chance={odds.success} />
      <Chance label={odds.plan.type === "wild" ? "Peril" : "Phenomenon"} of="phenomenon" chance={odds.phenomenon} />
      <Chance label="Death" of="death" chance={odds.death} />
      {question.stage.build.fate > 0 && <Chance label="Fate burned" of="partial" chance={odds.fateBurned} />}
      <p class="hint">
        Mean corruption {meanText(odds.corruption)}, insanity {meanText(odds.insanity)}
      </p>
      <p class="hint">Hazards: {hazardsText(odds)}</p>
    </article>
  );
}

function Chance(props: { label: string; of: BarColour; chance: number }): JSX.Element {
  const { label, of, chance } = props;
  return (
    <p class={`chance ${of}`}>
      <span>{label}</span> <small>{oneInIfSmall(chance)}</small> <b>{formatPercent(chance, 3)}</b>
      <Bar share={Math.min(chance, 1)} of={of} />
    </p>
  );
}
