import { z } from "zod";
import { plainNeed, stageIn } from "../../../analysis/odds/psyker.ts";
import type { Question } from "../../../analysis/odds/question.ts";
import { own } from "../../../common/collections.ts";
import { LIMITS } from "../../../common/limits.ts";
import type { Build } from "../../../rules/psyker-schema.ts";
import { NEED_KINDS, VARIANTS, type Variant } from "../../../rules/vocabulary.ts";
import type { CellName } from "../../../scenario/cell.ts";
import type { Settings } from "../../../scenario/scenario.ts";

/** What the reader is looking at. None of it is part of the scenario. */
export const viewSchema = z.strictObject({
  build: z.string().default(""),
  variant: z.enum(VARIANTS).default("port"),
  need: z.enum(NEED_KINDS).default("minor"),
  exhaustion: z.int().min(0).max(LIMITS.amount).default(0),
  internalise: z.int().min(0).max(LIMITS.amount).default(0),
  invoke: z.boolean().default(false),
});
export type View = z.output<typeof viewSchema>;

export function variantsOf(build: Build): Variant[] {
  return VARIANTS.filter((variant) => build[variant]);
}

/** The view, moved to a build and a variant that the scenario has. */
export function within({ builds }: Settings, view: View): View {
  const plays = (name: string): boolean => variantsOf(builds[name]).length > 0;
  const build = own(builds, view.build) && plays(view.build) ? view.build : (Object.keys(builds).find(plays) as string);
  const variants = variantsOf(builds[build]);
  return { ...view, build, variant: variants.includes(view.variant) ? view.variant : variants[0] };
}

export function questionOf({ rules, builds }: Settings, view: View): Question {
  const { variant, exhaustion, internalise, invoke } = view;
  const stage = stageIn(1, { variant, rules, build: builds[view.build] });
  if (variant === "port") return { stage, need: plainNeed(view.need), start: { exhaustion } };
  return { stage, need: plainNeed(view.need), care: { internalise, invoke } };
}

/** A sweep can give one build far more cells than a table can show. */
export const MOST_ON_SHOW = 12;

/** The items whose cells are of the build and variant in view. */
export function onShow<Item>(
  items: readonly Item[],
  cellOf: (item: Item) => CellName,
  { build, variant }: Pick<View, "build" | "variant">,
): Item[] {
  return items
    .filter((item) => cellOf(item).build === build && cellOf(item).variant === variant)
    .slice(0, MOST_ON_SHOW);
}
