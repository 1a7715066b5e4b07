import type { JSX } from "preact";
import type { Need } from "../../../rules/psyker-schema.ts";
import { NEED_KINDS, type NeedKind, PERIODS } from "../../../rules/vocabulary.ts";
import { Select, Slider } from "./fields.tsx";
import { type Controls, Count, Group } from "./group.tsx";

const REST_NAMES = { scene: "After each scene", session: "After each session", never: "Never" };

export function CampaignControls({ settings, actions }: Controls): JSX.Element {
  const { campaign, trials, seed } = settings;
  const set = (key: string) => (value: unknown) => actions.set(["campaign", key], value);
  return (
    <Group title="The campaign">
      <p class="hint">A need is a moment when a power would help. Every scene has the same ones.</p>
      <Slider label="Game sessions" min={1} max={40} value={campaign.sessions} onChange={set("sessions")} />
      <Slider label="Scenes in each" min={1} max={8} value={campaign.scenes} onChange={set("scenes")} />
      {NEED_KINDS.map((kind) => (
        <Slider
          key={kind}
          label={`${kind === "minor" ? "Minor" : "Major"} needs`}
          min={0}
          max={6}
          value={placesOf(campaign.needs, kind).length}
          onChange={(count) => set("needs")(withCount(campaign.needs, kind, count))}
        />
      ))}
      <Select<keyof typeof REST_NAMES>
        label="Rest"
        value={campaign.rest}
        options={[...PERIODS, "never"]}
        text={(rest) => REST_NAMES[rest]}
        onChange={set("rest")}
      />
      <div class="pairs">
        <Count label="Trials" value={trials} onChange={(value) => actions.set(["trials"], value)} />
        <Count label="Seed" value={seed} onChange={(value) => actions.set(["seed"], value)} />
      </div>
    </Group>
  );
}

function placesOf(needs: readonly Need[], kind: NeedKind): number[] {
  return needs.flatMap(({ need }, index) => (need === kind ? [index] : []));
}

/** Needs are added after the last of their kind and removed from there, so that the others stay as they are. */
function withCount(needs: readonly Need[], kind: NeedKind, count: number): (Need | NeedKind)[] {
  const places = placesOf(needs, kind);
  const dropped = new Set(places.slice(count));
  const kept = needs.filter((_, index) => !dropped.has(index)).map(shortest);
  const added = Array<NeedKind>(Math.max(0, count - places.length)).fill(kind);
  return kept.toSpliced((places.at(-1) ?? needs.length) + 1, 0, ...added);
}

function shortest(need: Need): Need | NeedKind {
  return need.chance === 1 && need.difficulty === 0 && need.power === undefined ? need.need : need;
}
