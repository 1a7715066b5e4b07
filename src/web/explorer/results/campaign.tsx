import type { JSX } from "preact";
import { listWords, plural } from "../../../common/format.ts";
import { HEADLINES, type Headline, headlineInterval, headlineText } from "../../../report/headline.ts";
import { DEATH_IS_A_FLOOR } from "../../../report/notes.ts";
import type { CellResult } from "../../../runner/result.ts";
import { type CellName, pointLabel } from "../../../scenario/cell.ts";
import type { Session } from "../state/session.ts";
import type { Results } from "../state/use-results.ts";
import { MOST_ON_SHOW, onShow } from "../state/view.ts";
import { Bar, type BarColour } from "./bar.tsx";

const COLUMNS: readonly [headline: Headline, bar?: BarColour][] = [
  [HEADLINES.death, "death"],
  [HEADLINES.met, "delivery"],
  [HEADLINES.corruption],
  [HEADLINES.rolls],
];

export function Campaign({ session, results }: { session: Session; results: Results }): JSX.Element {
  const { scenario, view } = session;
  const { campaign, builds, sweep } = scenario.settings;
  const { rows, isFresh } = results;
  return (
    <section class="card" id="campaign">
      <header>
        <h2>A whole campaign</h2>
        <RunState results={results} />
      </header>
      <p class="hint">
        <b>{view.build}</b> with {builds[view.build].fate || "no"} Fate, over{" "}
        {plural(campaign.sessions, "game session")} of {plural(campaign.scenes, "scene")}. Small figures are 95%
        intervals.
      </p>
      {Object.keys(sweep).length > 0 && (
        <p class="hint">
          The scenario sweeps {listWords(Object.keys(sweep))}, which here takes the place of any control.
        </p>
      )}
      <div class="scrolls">
        <table aria-busy={!isFresh}>
          <thead>
            <tr>
              <th scope="col">Strategy</th>
              {COLUMNS.map(([{ heading, meaning }]) => (
                <th key={heading} scope="col" title={meaning}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((result) => (
              <Row key={nameOf(result.cell)} result={result} />
            ))}
          </tbody>
        </table>
      </div>
      {onShow(scenario.forbidden, (cell) => cell, view).map((cell) => (
        <p key={nameOf(cell)} class="hint">
          {nameOf(cell)} is not allowed: {cell.reason}.
        </p>
      ))}
      {rows.length === MOST_ON_SHOW && (
        <p class="hint">At most {MOST_ON_SHOW} are shown here. The CSV files have them all.</p>
      )}
      <p class="hint">{DEATH_IS_A_FLOOR}</p>
    </section>
  );
}

function nameOf({ strategy, point }: CellName): string {
  const at = pointLabel(point);
  return at ? `${strategy} (${at})` : strategy;
}

function Row({ result }: { result: CellResult }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        {nameOf(result.cell)}
        {result.neverRolls && <small>Never rolls: {result.neverRolls}</small>}
      </th>
      {COLUMNS.map(([headline, bar]) => (
        <td key={headline.heading} class={bar && "barred"}>
          <b>{headlineText(headline, result)}</b> <small>{headlineInterval(headline, result)}</small>
          {bar && <Bar share={headline.estimate(result)?.value ?? 0} of={bar} />}
        </td>
      ))}
    </tr>
  );
}

function RunState({ results: { rows, isFresh, run, isStopped, setStopped } }: { results: Results }): JSX.Element {
  const played = isFresh && rows.length > 0 ? `${plural(rows[0].trials ?? 0, "campaign")} each` : "";
  return (
    <p class="run-state">
      <span class="hint">{played}</span>
      {!run?.isFinal && (
        <>
          <progress aria-label="Sharpening" value={run?.progress ?? 0} />
          <button type="button" class="quiet" onClick={() => setStopped(!isStopped)}>
            {isStopped ? "Run" : "Stop"}
          </button>
        </>
      )}
    </p>
  );
}
