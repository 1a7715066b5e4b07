import stringify from "json-stringify-pretty-compact";
import * as z from "zod";
import { InputError } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { isMetric } from "../../metrics/catalogue.ts";
import type { Inputs } from "../changes/inputs.ts";
import { sortKeys } from "../changes/tree.ts";
import type { Sampling } from "../steady.ts";

/** Users commit baselines, so a release that writes a new format must still read each older one. */
export const FORMAT = 1;

export interface Baseline {
  format: number;
  inputs: Inputs;
  /** Whole campaigns, by cell. */
  campaigns: Record<string, Odds>;
  /** One roll of each kind that a strategy can call for. */
  rolls: Record<string, Odds>;
}

export interface Odds {
  /** Absent where the values are exact. */
  sampled?: Sampling;
  /** A metric that is left out is 0. */
  metrics: Record<string, Figure>;
}

/** An exact value, or a sampled one with the margin within which the truth lies. */
export type Figure = number | [value: number, margin: number];

export const SECTIONS = ["campaigns", "rolls"] as const;
export type Section = (typeof SECTIONS)[number];

/** A baseline that no release could have written. Writing a new one is the cure. */
export class CorruptBaseline extends InputError {}

const LINE_WIDTH = 120;

const odds = z.strictObject({
  sampled: z
    .strictObject({ seed: z.int(), trials: z.int().min(LIMITS.fewestTrials).max(LIMITS.mostTrials) })
    .optional(),
  metrics: z.record(z.string().refine(isMetric), z.union([z.number(), z.tuple([z.number(), z.number().min(0)])])),
});

const schema = z.strictObject({
  format: z.literal(FORMAT),
  inputs: z.record(z.string(), z.unknown()),
  campaigns: z.record(z.string(), odds),
  rolls: z.record(z.string(), odds),
});

export function printBaseline({ format, inputs, campaigns, rolls }: Baseline): string {
  const sorted = { format, inputs, campaigns: sortKeys(campaigns), rolls: sortKeys(rolls) };
  return `${stringify(sorted, { maxLength: LINE_WIDTH })}\n`;
}

export function parseBaseline(text: string, file: string): Baseline {
  const data = parseJson(text, file);
  const later = z.object({ format: z.int().gt(FORMAT) }).safeParse(data).data;
  if (later) throw new InputError(`${file} has format ${later.format}, which needs a newer release of psyker.`);
  const fault = schema.safeParse(data).error?.issues[0];
  if (fault) throw corrupt(file, [fault.path.join("."), fault.message].filter(Boolean).join(": "));
  // The data itself, because the schema's copy would lack a build named "__proto__".
  return data as Baseline;
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw corrupt(file, (error as Error).message.replace(/\s+/g, " "));
  }
}

function corrupt(file: string, reason: string): CorruptBaseline {
  return new CorruptBaseline(`${file} is a corrupt baseline (${reason}). Restore it, or write it anew with --update.`);
}
