import type { JSX } from "preact";
import type { Source } from "../../scenario/source.ts";
import { BuildControls } from "./controls/build.tsx";
import { CampaignControls } from "./controls/campaign.tsx";
import { RulingControls } from "./controls/rulings.tsx";
import { StrategyControls } from "./controls/strategy.tsx";
import { Campaign } from "./results/campaign.tsx";
import { Charts } from "./results/charts.tsx";
import { OneRoll } from "./results/one-roll.tsx";
import type { Engines } from "./state/engines.ts";
import { useResults } from "./state/use-results.ts";
import { useSession } from "./state/use-session.ts";
import { TextView } from "./text-view.tsx";
import { Toolbar } from "./toolbar.tsx";

export function App({ home, engines }: { home: Source; engines: Engines }): JSX.Element {
  const [session, actions] = useSession(home);
  const results = useResults(engines, session);
  const { scenario, view, errors } = session;
  const controls = { settings: scenario.settings, view, actions };
  const notice = session.notice ?? results.fault;
  return (
    <>
      <header class="masthead">
        <div>
          <h1>{scenario.settings.title}</h1>
          <p class="hint">Move a control to see what it does to one roll, and to a whole campaign.</p>
        </div>
        <Toolbar home={home} source={session.source} actions={actions} />
      </header>
      {errors && (
        <p class="card errors" role="alert">
          The scenario has errors, so the figures are out of date.{" "}
          <button type="button" onClick={() => document.getElementById("scenario-text")?.focus()}>
            Show me
          </button>
        </p>
      )}
      <fieldset class="controls" disabled={errors !== undefined} aria-label="Controls">
        <BuildControls {...controls} />
        <StrategyControls {...controls} />
        <CampaignControls {...controls} />
        <RulingControls {...controls} />
      </fieldset>
      <div class="results">
        <div inert={errors !== undefined}>
          <OneRoll answer={results.answer} view={view} actions={actions} />
          <Campaign session={session} results={results} />
          <Charts run={results.run} />
        </div>
        <TextView session={session} actions={actions} />
      </div>
      {notice && (
        <div class="card notice" role="alert">
          <pre>{notice}</pre>
          {session.notice && (
            <button type="button" onClick={() => actions.tell()}>
              Close
            </button>
          )}
        </div>
      )}
    </>
  );
}
