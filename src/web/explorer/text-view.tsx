import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "./state/session.ts";
import type { Actions } from "./state/use-session.ts";

const TYPING_PAUSE_MS = 350;

/** The whole scenario as text, with the loader's own errors and warnings. */
export function TextView({ session, actions }: { session: Session; actions: Actions }): JSX.Element {
  const { source, scenario, errors } = session;
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined) actions.load({ ...source, text: draft });
    // A timer can fire before its clean-up does, and must not clear what has been typed since.
    setDraft((latest) => (latest === draft ? undefined : latest));
  };
  useEffect(() => {
    const timer = setTimeout(commit, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <section class="card" id="text">
      <header>
        <h2>
          <label for="scenario-text">The scenario as text</label>
        </h2>
        <code>{source.file}</code>
      </header>
      <p class="hint">
        The controls write here, and you can too: more builds, house rules, anything that a file can say.
      </p>
      <textarea
        id="scenario-text"
        rows={20}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={errors !== undefined}
        aria-describedby="complaints"
        value={draft ?? source.text}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={commit}
      />
      <pre id="complaints" class={errors ? "errors" : "hint"} aria-live="polite">
        {errors ?? scenario.warnings.join("\n")}
      </pre>
    </section>
  );
}
