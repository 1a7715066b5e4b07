import type { JSX } from "preact";
import { capitalised } from "../../../common/format.ts";
import type { WildBuild } from "../../../rules/psyker-schema.ts";
import { NASCENT, type Variant } from "../../../rules/vocabulary.ts";
import { variantsOf } from "../state/view.ts";
import { Select, Slider, Switch, Tick } from "./fields.tsx";
import { type Controls, Count, Group } from "./group.tsx";

const VARIANT_NAMES: Record<Variant, string> = { port: "Port: strengths", wild: "Wild: Warp Dice" };
const COUNTS = { wounds: "Wounds", soak: "Soak", corruption: "Corruption so far", insanity: "Insanity so far" };

type Setter = (...path: string[]) => (value: unknown) => void;

export function BuildControls({ settings, view, actions }: Controls): JSX.Element {
  const build = settings.builds[view.build];
  const set: Setter =
    (...path) =>
    (value) =>
      actions.set(["builds", view.build, ...path], value);
  return (
    <Group title="The psyker" open>
      <Switch
        label="Rules"
        value={view.variant}
        options={variantsOf(build)}
        text={(variant) => VARIANT_NAMES[variant]}
        onChange={(variant) => actions.look({ variant })}
      />
      <Select
        label="Build"
        value={view.build}
        options={Object.keys(settings.builds)}
        onChange={(name) => actions.look({ build: name })}
      />
      <Slider label="Psy Rating" min={1} max={6} value={build.psyRating} onChange={set("psyRating")} />
      {view.variant === "port" && build.port && (
        <Slider
          label="Willpower"
          min={-2}
          max={4}
          signed
          value={build.port.willpower}
          onChange={set("port", "willpower")}
        />
      )}
      {view.variant === "wild" && build.wild && (
        <WildFields wild={build.wild} grades={Object.keys(settings.rules.wild.grades)} set={set} />
      )}
      <Slider label="Fate points" min={0} max={5} value={build.fate} onChange={set("fate")} />
      <div class="pairs">
        {Object.entries(COUNTS).map(([key, label]) => (
          <Count key={key} label={label} value={build[key as keyof typeof COUNTS]} onChange={set(key)} />
        ))}
      </div>
    </Group>
  );
}

function WildFields({ wild, grades, set }: { wild: WildBuild; grades: string[]; set: Setter }): JSX.Element {
  return (
    <>
      <Select label="Grade" value={wild.grade} options={[...grades, NASCENT]} onChange={set("wild", "grade")} />
      {Object.entries(wild.stats).map(([stat, value]) => (
        <Slider
          key={stat}
          label={capitalised(stat)}
          min={10}
          max={80}
          value={value}
          onChange={set("wild", "stats", stat)}
        />
      ))}
      {Object.entries(wild.skills).map(([skill, value]) => (
        <Slider
          key={skill}
          label={capitalised(skill)}
          min={-20}
          max={30}
          signed
          value={value}
          onChange={set("wild", "skills", skill)}
        />
      ))}
      <Tick label="Has a psy-focus" value={wild.focus} onChange={set("wild", "focus")} />
    </>
  );
}
