import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../../common/collections.ts";
import { matchWord } from "../../../common/words.ts";
import { Select } from "./fields.tsx";
import { type Controls, Group } from "./group.tsx";
import { LineControls, type WrittenLine } from "./strategy-line.tsx";

const FIRST_LINES = { port: [{ skip: true }], wild: [{ dice: "min" as const }] };

export function StrategyControls({ settings, view, actions }: Controls): JSX.Element {
  const { strategies, rules } = settings;
  const { variant } = view;
  const [chosen, choose] = useState("");
  const names = Object.keys(strategies).filter((name) => strategies[name][variant]);
  const name = names.includes(chosen) ? chosen : names.at(0);
  const lines: WrittenLine[] = name === undefined ? [] : (strategies[name][variant] ?? []);
  const write = (to: string, next: readonly WrittenLine[]): void => actions.set(["strategies", to, variant], next);
  const add = (): void => {
    const added = unusedName(Object.keys(strategies));
    write(added, lines.length > 0 ? lines : FIRST_LINES[variant]);
    choose(added);
  };
  return (
    <Group title="Strategies">
      <p class="hint">What the psyker does when a power is needed. The first line that applies is taken.</p>
      {name !== undefined && (
        <>
          <Select label="Strategy" value={name} options={names} onChange={choose} />
          {lines.map((line, index) => (
            <LineControls
              key={index}
              {...{ line, variant, rules }}
              isOnly={lines.length === 1}
              onChange={(next) => write(name, next ? lines.with(index, next) : lines.toSpliced(index, 1))}
            />
          ))}
          <button type="button" onClick={() => write(name, [{ ...lines.at(-1), if: "need == major" }, ...lines])}>
            Add a condition
          </button>{" "}
        </>
      )}
      <button type="button" onClick={add}>
        New strategy
      </button>
    </Group>
  );
}

function unusedName(names: readonly string[]): string {
  const candidates = range(1, names.length + 1).map((number) => `mine-${number}`);
  return candidates.find((candidate) => matchWord(candidate, names) === undefined) as string;
}
