import type { ComponentChildren, JSX } from "preact";
import { formatCount } from "../../../common/format.ts";
import { readNumber } from "../../../common/numbers.ts";
import type { Settings } from "../../../scenario/scenario.ts";
import type { Actions } from "../state/use-session.ts";
import type { View } from "../state/view.ts";
import { Entry } from "./fields.tsx";

/** What each group of controls is handed. */
export interface Controls {
  settings: Settings;
  view: View;
  actions: Actions;
}

export function Group(props: { title: string; open?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <details class="card" open={props.open}>
      <summary>
        <h2>{props.title}</h2>
      </summary>
      {props.children}
    </details>
  );
}

/** A whole number in any spelling. What is not one goes to the loader as typed, which says what is wrong. */
export function Count(props: { label: string; value: number; onChange(value: number | string): void }): JSX.Element {
  const { label, value, onChange } = props;
  return <Entry label={label} value={formatCount(value)} onChange={(text) => onChange(readNumber(text) ?? text)} />;
}
