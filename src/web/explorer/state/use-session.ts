import { useEffect, useState } from "preact/hooks";
import type { Source } from "../../../scenario/source.ts";
import { writeFragment } from "./fragment.ts";
import { openSession, type Session, withSetting, withSource, withView } from "./session.ts";
import type { View } from "./view.ts";

/** Browsers refuse a page that rewrites its address at every step of a slider. */
const ADDRESS_DELAY_MS = 200;

export interface Actions {
  /** Sets a value in the scenario. */
  set(path: readonly string[], value: unknown): void;
  look(change: Partial<View>): void;
  load(source: Source): void;
  /** Shows a notice, or clears it. */
  tell(notice?: string): void;
}

/** The session, kept in step with the address's fragment. */
export function useSession(home: Source): [Session, Actions] {
  const [session, setSession] = useState(() => openSession(home, location.hash));
  const { source, view } = session;

  useEffect(() => {
    const follow = (): void => setSession(openSession(home, location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [home]);

  useEffect(() => {
    const fragment = writeFragment({ view, source: source === home ? undefined : source });
    const timer = setTimeout(() => history.replaceState(null, "", fragment), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [home, source, view]);

  const actions: Actions = {
    set: (path, value) => setSession((now) => withSetting(now, path, value)),
    look: (change) => setSession((now) => withView(now, change)),
    load: (next) => setSession((now) => withSource(now, next)),
    tell: (notice) => setSession((now) => ({ ...now, notice })),
  };
  return [session, actions];
}
