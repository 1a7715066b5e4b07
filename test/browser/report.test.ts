import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPage } from "../support/browser.ts";
import { psyker, scratch } from "../support/psyker.ts";

const MARKUP = "</script><b>x</b>";
const CHARTS = ["tiers", "phenomena", "corruption", "death", "survival", "tradeoff"];

const SCENARIO = {
  title: `${MARKUP} <!-- <script>`,
  trials: 2000,
  campaign: { sessions: 3 },
  builds: {
    [MARKUP]: { psyRating: 2, port: { willpower: 1 } },
    All: { psyRating: 4, port: { willpower: 2 }, wild: { grade: "delta", stats: { willpower: 45 } } },
  },
  strategies: { careful: { port: "fettered", wild: { dice: 1 } }, bold: { port: "push", wild: { dice: 4 } } },
  rules: { port: { doublesOnMiss: false } },
};

/** Runs the scenario and opens a lone copy of its page, once every chart is drawn. */
async function openReport(options = {}, flags = []) {
  const cwd = scratch({ "duel.json": JSON.stringify(SCENARIO) });
  expect(psyker(["run", "duel.json", "--format", "csv,html", "--workers", "1", ...flags], { cwd }).status).toBe(0);
  const folder = join(cwd, "reports", "duel");
  copyFileSync(join(folder, "index.html"), join(cwd, "alone.html"));
  const page = await openPage(join(cwd, "alone.html"), options);
  for (const chart of CHARTS) await page.waitForSelector(`#${chart} svg`);
  const column = (number) => page.locator(`#cells td:nth-child(${number})`).allInnerTexts();
  return { page, cwd, folder, column };
}

test("a name that looks like markup is text in the page, each chart and a tooltip", async () => {
  const { page, column } = await openReport();
  expect(await page.title()).toBe(SCENARIO.title);
  expect(await page.innerText("h1")).toBe(SCENARIO.title);
  expect(await page.innerText("#findings")).toContain(`For port / ${MARKUP}, Push meets`);
  expect(await column(2)).toContain(MARKUP);
  for (const chart of CHARTS) expect(await page.textContent(`#${chart} svg`), chart).toContain(MARKUP);
  await page
    .locator("#tiers .mark-rect.role-mark path")
    .first()
    .hover({ position: { x: 4, y: 4 } });
  expect(await page.innerText("#vg-tooltip-element.visible")).toContain(`port / ${MARKUP} / careful\nMinor: `);
  expect(await page.locator("b").count()).toBe(0);
});

test("filters change the table and the charts", async () => {
  const { page, column } = await openReport();
  expect(await column(1)).toHaveLength(6);
  await page.selectOption("[name=build]", { index: 2 });
  await expect.poll(() => column(2)).toEqual(["All", "All", "All", "All"]);
  await page.selectOption("[name=variant]", "wild");
  await page.selectOption("[name=strategy]", "bold");
  await expect.poll(() => page.innerText("#filters output")).toBe("1 of 6 cells");
  await expect.poll(() => page.textContent("#death svg")).not.toContain("careful");
  expect(await page.textContent("#death svg")).toContain("All · bold");
  await page.selectOption("[name=build]", { index: 1 });
  await page.getByText("No cell matches").waitFor();
});

test("the keyboard filters and sorts, and each death has its interval", async () => {
  const { page, column } = await openReport();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => column(1)).toEqual(["port", "port", "port", "port"]);
  await page.getByRole("button", { name: "Death" }).press("Enter");
  await page.waitForSelector("th[aria-sort=ascending]");
  const deaths = await column(7);
  for (const death of deaths) expect(death).toMatch(/^[\d.]+%\n[\d.]+–[\d.]+%$/);
  const rising = deaths.map(Number.parseFloat);
  expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  await page.keyboard.press("Enter");
  await page.waitForSelector("th[aria-sort=descending]");
  expect((await column(7)).map(Number.parseFloat)).toEqual(rising.toReversed());
});

test("the page carries its CSV files, its rulings and the command that repeats it", async () => {
  const { page, cwd, folder } = await openReport();
  for (const name of ["results.csv", "summary.csv"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(join(folder, name), "utf8"));
  }
  expect(await page.innerText("#rulings")).toMatch(/port\.doublesOnMiss\s+false house rule/);
  expect(await page.innerText("main")).toMatch(/It is a floor.*Not modelled/s);
  const [, ...words] = (await page.innerText("#command")).split(" ");
  psyker([...words, "--out", "again", "--format", "csv"], { cwd });
  expect(readFileSync(join(cwd, "again", "duel", "results.csv"))).toEqual(readFileSync(join(folder, "results.csv")));
});

test("at phone width nothing spills, and the charts follow light and dark", async () => {
  const { page } = await openReport({ viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await page.locator("#death svg").boundingBox()).width).toBeLessThan(360);
  const backgrounds = () =>
    page.evaluate(() =>
      ["#death", "#death svg"].map((part) => getComputedStyle(document.querySelector(part)).backgroundColor),
    );
  expect(await backgrounds()).toEqual(["rgb(28, 32, 38)", "rgb(28, 32, 38)"]);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(backgrounds).toEqual(["rgb(255, 255, 255)", "rgb(255, 255, 255)"]);
});

test("a sweep has a column for each path, and shows its rows a part at a time", async () => {
  const sweeps = ["--sweep", "rules.port.target=5..21", "--sweep", "rules.wild.immunity=[true,false]"];
  const { page, column } = await openReport({}, [...sweeps, "--trials", "100", "--set", "campaign.sessions=1"]);
  expect(await page.innerText("#cells thead")).toMatch(/rules\.port\.target\s+rules\.wild\.immunity/);
  expect(await page.innerText("#rulings")).toMatch(/wild\.immunity\s+true, false swept/);
  expect(await column(4)).toHaveLength(200);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect.poll(() => column(4)).toHaveLength(204);
});
