import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findChromium } from "./chromium.ts";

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
