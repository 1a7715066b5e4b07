import type { JSX } from "preact";
import { POOLS } from "../../../analysis/sheet/questions.ts";
import { choiceLabel } from "../../../report/odds/words.ts";
import type { Rules } from "../../../rules/rules-schema.ts";
import type { Action } from "../../../rules/strategy.ts";
import { POOL_WORDS, type Variant } from "../../../rules/vocabulary.ts";
import { Entry, Select, Slider, Tick } from "./fields.tsx";

export type WrittenLine = Action & { if?: string };

const POOL_NAMES = { min: "The fewest dice", rating: "Psy Rating dice", max: "Enough to be sure" };

interface Props {
  line: WrittenLine;
  variant: Variant;
  rules: Rules;
  isOnly: boolean;
  /** Called with nothing to remove the line. */
  onChange(line?: WrittenLine): void;
}

export function LineControls({ line, variant, rules, isOnly, onChange }: Props): JSX.Element {
  const rolls: Action[] =
    variant === "port"
      ? Object.keys(rules.port.strengths).map((strength) => ({ strength }))
      : [...POOL_WORDS, ...POOLS].map((dice) => ({ dice }));
  const change = (part: WrittenLine): void => onChange({ ...line, ...part });
  const act = (action: Action): void =>
    action.skip ? onChange({ if: line.if, ...action }) : change({ skip: undefined, ...action });
  return (
    <div class="line">
      {line.if !== undefined && <Entry label="If" value={line.if} onChange={(test) => change({ if: test })} />}
      <Select<Action>
        label={line.if !== undefined ? "Then" : isOnly ? "Always" : "Otherwise"}
        value={line}
        options={[...rolls, { skip: true }]}
        text={actionText}
        onChange={act}
      />
      {variant === "wild" && !line.skip && (
        <>
          <Slider
            label="Internalise"
            min={0}
            max={5}
            value={line.internalise ?? 0}
            onChange={(internalise) => change({ internalise })}
          />
          <Tick label="Invoke" value={line.invoke ?? false} onChange={(invoke) => change({ invoke })} />
        </>
      )}
      {line.if !== undefined && (
        <button type="button" class="quiet" onClick={() => onChange()}>
          Remove this line
        </button>
      )}
    </div>
  );
}

function actionText({ strength, dice }: Action): string {
  if (typeof dice === "string") return POOL_NAMES[dice];
  return choiceLabel(strength ?? dice ?? "make no roll");
}
