import { z } from "zod";
import { InputError } from "../../../common/errors.ts";
import type { Source } from "../../../scenario/source.ts";
import { type View, viewSchema } from "./view.ts";

const linkSchema = z.strictObject({
  view: viewSchema.prefault({}),
  /** Absent while it is the page's own. Its text is held to the limits by the loader, like any file's. */
  source: z
    .strictObject({ file: z.string().max(255), text: z.string(), beside: z.record(z.string(), z.string()) })
    .optional(),
});

/** All that a link carries. */
export interface Link {
  view: View;
  source?: Source;
}

export function writeFragment(link: Link): string {
  return `#${new URLSearchParams({ state: JSON.stringify(link) })}`;
}

export function readFragment(fragment: string): Link {
  try {
    return linkSchema.parse(
      JSON.parse(fragment.length > 1 ? (new URLSearchParams(fragment.slice(1)).get("state") ?? "") : "{}"),
    );
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : "it may have been cut short";
    throw new InputError(`This link could not be read (${cause}), so the page shows its own scenario.`);
  }
}
