import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`Browser tests need one of these on PATH: ${NAMES.join(", ")}`);
  return found;
}

/** Opens a file in Chromium until the test ends. A console error or warning, or a network request, fails the test. */
export async function openPage(file: string, options: BrowserContextOptions & { fragment?: string } = {}) {
  const { fragment = "", ...settings } = options;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const problems: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  const context = await browser.newContext({ offline: true, ...settings });
  const address = pathToFileURL(file).href;
  context.on("weberror", (error) => problems.push(`uncaught: ${error.error().stack}`));
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) problems.push(`console: ${message.text()}`);
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) problems.push(`request: ${url}`);
  });
  const page = await context.newPage();
  await page.goto(address + fragment);
  return page;
}
