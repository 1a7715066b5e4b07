import type { Action, Line } from "../rules/strategy.ts";
import { formatTest } from "../scenario/format-test.ts";

/** A line as a scenario file holds it. */
export function lineData({ when, action }: Line): Action & { if?: string } {
  return { ...(when && { if: formatTest(when) }), ...action };
}

/** A line in YAML's flow style, to paste into a strategy. */
export function lineYaml(line: Line): string {
  const scalar = (value: unknown): string =>
    typeof value === "string" && /^[a-z][\w <>=!()-]*$/i.test(value) && !/^(true|false|null)$/i.test(value)
      ? value
      : JSON.stringify(value);
  const fields = Object.entries(lineData(line)).map(([key, value]) => `${key}: ${scalar(value)}`);
  return `{ ${fields.join(", ")} }`;
}
