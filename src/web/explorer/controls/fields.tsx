import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { formatSigned } from "../../../common/format.ts";

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface Scale {
  min: number;
  max: number;
  signed?: boolean;
}

/** The scale stretches to hold a value that the text has set beyond it. */
export function Slider({ label, value, onChange, min, max, signed }: Field<number> & Scale): JSX.Element {
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={Math.min(min, value)}
        max={Math.max(max, value)}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{signed ? formatSigned(value) : value}</b>
    </div>
  );
}

/** Hands over what was typed, on Enter or on leaving, for the loader to read as it would in a file. */
export function Entry({ label, value, onChange, wide }: Field<string> & { wide?: boolean }): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocapitalize="off"
        spellcheck={false}
        value={draft ?? value}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => {
          setDraft(undefined);
          onChange(event.currentTarget.value);
        }}
      />
    </div>
  );
}

interface Choices<Value> {
  options: readonly Value[];
  /** Different for each option. */
  text?(option: Value): string;
  wide?: boolean;
}

export function Select<Value>(props: Field<Value> & Choices<Value>): JSX.Element {
  const { label, value, onChange, options, text = String, wide } = props;
  const id = useId();
  const all = options.some((option) => text(option) === text(value)) ? options : [...options, value];
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <select id={id} value={text(value)} onChange={(event) => onChange(all[event.currentTarget.selectedIndex])}>
        {all.map((option) => (
          <option key={text(option)} value={text(option)}>
            {text(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few options, all in sight. */
export function Switch<Value>({
  label,
  value,
  onChange,
  options,
  text = String,
}: Field<Value> & Choices<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="switch" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={text(option)}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {text(option)}
        </label>
      ))}
    </div>
  );
}

export function Tick({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
