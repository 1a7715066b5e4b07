import { expect, test } from "vitest";
import { progressLine } from "../../src/cli/progress.ts";

test("the progress line gives the share done, the rate and the time left", () => {
  expect(progressLine("core", { share: 0.25, campaigns: 30_000_000 }, 2)).toBe(
    "██████░░░░░░░░░░░░░░░░░░ 25%  15,000,000 campaigns/s  6 s left  core",
  );
  expect(progressLine("solving", { share: 0.01 }, 6)).toBe("░░░░░░░░░░░░░░░░░░░░░░░░ 1%  10 min left  solving");
});
