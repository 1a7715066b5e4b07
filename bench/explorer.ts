import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { packagePath } from "../src/node/package-files.ts";
import { findChromium } from "../test/support/chromium.ts";

const WILLPOWERS = [2, 3, 0, -1, 4, -2, 1];

/**
 * The milliseconds from each of several moves of a slider until the first campaign result is painted.
 * Every other move interrupts a long run; the rest come once it has finished.
 */
export async function explorerLatencies(scenario?: string): Promise<number[]> {
  using folder = mkdtempDisposableSync(join(tmpdir(), "psyker-bench-"));
  await using browser = await chromium.launch({ executablePath: findChromium() });
  const file = join(folder.path, "explorer.html");
  execFileSync(process.execPath, [
    packagePath("dist", "psyker.js"),
    "explore",
    ...(scenario ? [scenario] : []),
    "--out",
    file,
  ]);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  const latencies: number[] = [];
  for (const [index, willpower] of WILLPOWERS.entries()) {
    await page.waitForSelector(index % 2 ? "#campaign progress:not([value='0'])" : "#charts button:enabled");
    latencies.push(await timeMove(page, willpower));
  }
  return latencies;
}

function timeMove(page: Page, willpower: number): Promise<number> {
  return page.getByLabel("Willpower").evaluate(async (slider: HTMLInputElement, value) => {
    const table = document.querySelector("#campaign table") as HTMLElement;
    const start = performance.now();
    slider.valueAsNumber = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    // The table is marked busy from the change until it holds results for it.
    await new Promise<void>((resolve) => {
      new MutationObserver(() => table.ariaBusy === "false" && resolve()).observe(table, { attributes: true });
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, willpower);
}
