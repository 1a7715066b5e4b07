import * as fc from "fast-check";
import { expect, test } from "vitest";
import { csvEstimate } from "../../src/report/csv/table.ts";
import { formatEstimate, formatInterval } from "../../src/report/estimates.ts";
import { formatCommand } from "../../src/report/repeat.ts";

const digitsOf = (number) => number.toExponential().replace(/^-|\.|e.*/g, "").length;

test("CSV bounds have 8 digits and hold the 12-digit value, however close they are", async () => {
  const gap = fc.constantFrom(0, 1e-15, 1e-10, 1e-8, 1e-3);
  await fc.assert(
    fc.property(
      fc.integer({ min: -1e9, max: 1e9 }),
      fc.constantFrom(1, 7, 3e9, 7e20),
      gap,
      gap,
      (top, bottom, below, above) => {
        const exact = top / bottom;
        const [value, low, high] = csvEstimate({ value: exact, low: exact - below, high: exact + above }, false);
        expect(low <= value && value <= high).toBe(true);
        expect(Math.max(digitsOf(value) - 4, digitsOf(low), digitsOf(high))).toBeLessThanOrEqual(8);
        // Neither bound moves by more than one step of its last digit.
        expect(Math.abs(low - (exact - below))).toBeLessThanOrEqual(Math.abs(low) * 1.001e-7);
        expect(Math.abs(high - (exact + above))).toBeLessThanOrEqual(Math.abs(high) * 1.001e-7);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [0.52515, 0.52417, 0.52613, "chance", "52.52%", "52.41–52.62%"],
  [0.53, 0.428, 0.631, "chance", "53%", "42–64%"],
  [0, 0, 3.69e-6, "chance", "0%", "0–0.0004%"],
  [2e-6, 2.4e-7, 7.2e-6, "chance", "0.0002%", "0–0.0008%"],
  [1, 0.9638, 1, "chance", "100%", "96–100%"],
  [0.999, 0.97, 1, "chance", ">99%", "97–100%"],
  [0.525150849743, 0.525150849743, 0.525150849743, "chance", "52.52%", ""],
  [34.8222, 34.61, 35.03, "mean", "34.8", "34.6–35.1"],
  [45678.9, 45400, 45950, "mean", "45,700", "45,400–46,000"],
])("%d between %d and %d, as a %s, reads %s (%s)", (value, low, high, unit, text, interval) => {
  expect(formatEstimate({ value, low, high }, unit)).toBe(text);
  expect(formatInterval({ value, low, high }, unit)).toBe(interval);
});

test("a command's words stay words", () => {
  expect(formatCommand(["psyker", "my file.yaml", "builds.*.fate=1", "псайкер", "$(it's)"])).toBe(
    `psyker "my file.yaml" "builds.*.fate=1" псайкер '$(it'\\''s)'`,
  );
});
