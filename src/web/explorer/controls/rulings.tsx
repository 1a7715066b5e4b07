import type { JSX } from "preact";
import { capitalised } from "../../../common/format.ts";
import { rulingText } from "../../../report/odds/words.ts";
import { DEFAULT_RULES } from "../../../rules/defaults.ts";
import { ruleAt, rulingsInForce } from "../../../scenario/rulings-in-force.ts";
import { Select } from "./fields.tsx";
import { type Controls, Group } from "./group.tsx";

export function RulingControls({ settings, view, actions }: Controls): JSX.Element {
  return (
    <Group title="Rulings">
      <p class="hint">The rules leave these open. The first answer to each is the default.</p>
      {rulingsInForce(settings.rules, [view.variant]).map(({ ruling: { key, question, alternatives }, value }) => (
        <Select
          wide
          key={key}
          label={question}
          value={value}
          options={[ruleAt(DEFAULT_RULES, key), ...alternatives]}
          text={(answer) => capitalised(rulingText(answer))}
          onChange={(answer) => actions.set(["rules", ...key.split(".")], answer)}
        />
      ))}
    </Group>
  );
}
