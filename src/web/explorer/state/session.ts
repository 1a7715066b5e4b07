import { InputError } from "../../../common/errors.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { loadSource, type Source } from "../../../scenario/source.ts";
import { edited } from "../../../scenario/source-edit.ts";
import { readFragment } from "./fragment.ts";
import { type View, viewSchema, within } from "./view.ts";

/** The page's whole state. Each function here returns the next. */
export interface Session {
  source: Source;
  /** From the last source that was valid. */
  scenario: Scenario;
  view: View;
  /** The loader's complaints about the source as it stands. */
  errors?: string;
  /** Why the last change was refused. */
  notice?: string;
}

/** The page's own scenario, with the link laid over it. */
export function openSession(home: Source, fragment: string): Session {
  const scenario = loadSource(home);
  const session = { source: home, scenario, view: within(scenario.settings, viewSchema.parse({})) };
  try {
    const { source, view } = readFragment(fragment);
    return withView(source ? withSource(session, source) : session, view);
  } catch (error) {
    return { ...session, notice: complaint(error) };
  }
}

export function withSource(session: Session, source: Source): Session {
  try {
    const scenario = loadSource(source);
    return { source, scenario, view: within(scenario.settings, session.view) };
  } catch (error) {
    return { ...session, source, errors: complaint(error), notice: undefined };
  }
}

/** A control's change is made in the text, unless it would leave the scenario invalid. */
export function withSetting(session: Session, path: readonly string[], value: unknown): Session {
  const changed = withSource(session, edited(session.source, [[path, value]]));
  return changed.errors ? { ...session, notice: `That change was not made.\n${changed.errors}` } : changed;
}

export function withView(session: Session, change: Partial<View>): Session {
  return { ...session, view: within(session.scenario.settings, { ...session.view, ...change }), notice: undefined };
}

function complaint(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}
