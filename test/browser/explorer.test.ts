import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openPage } from "../support/browser.ts";
import { psyker, scratch } from "../support/psyker.ts";

const MARKUP = "</script><b>x</b>";
const PARTY = `# Our party
trials: 90k
seed: 5
campaign: { sessions: 3 }
builds:
  "${MARKUP}":
    PsyRating: 3
    port: { willpower: +1 }
    wild: { grade: zeta, stats: { willpower: 40 } }
strategies:
  bold: { port: push, wild: { dice: max } }
  meek: { port: fettered }
`;
const PATIENCE = { timeout: 30_000 };

function explore(files = {}, args = Object.keys(files).slice(0, 1)) {
  const cwd = scratch(files);
  const { status, stderr } = psyker(["explore", ...args], { cwd });
  expect(status, stderr).toBe(0);
  return { cwd, file: join(cwd, "explorer.html") };
}

const sees = (locator, text) => expect.poll(() => locator.innerText(), PATIENCE).toMatch(text);
const card = (page, name) => page.getByRole("article", { name, exact: true });
const row = (page, name) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name, exact: true }) });
const text = (page) => page.getByLabel("The scenario as text");
const link = (state) => `#${new URLSearchParams({ state: JSON.stringify(state) })}`;

async function downloaded(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.click({ trial: true, ...PATIENCE });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

it("changes the numbers with each kind of control", async () => {
  const page = await openPage(explore().file);
  await sees(card(page, "Push"), /Success\s+72%.*Death\s+1 in 50\s+2%/s);
  await page.getByLabel("Psy Rating").fill("2");
  // The exact value is 52.5%.
  await sees(row(page, "Push"), /^Push\s+52\.\d%/);

  await page.getByLabel("Willpower").press("ArrowRight");
  await sees(card(page, "Fettered"), /Success\s+79%/);

  await page.getByText("Rulings", { exact: true }).click();
  await page.getByLabel("daemon's bargain").selectOption("Accept");
  await sees(card(page, "Push"), /1 in 100/);

  await page.getByText("The campaign", { exact: true }).click();
  await page.getByLabel("Major needs").fill("0");
  // With only minor needs, the share met is the chance of success.
  await sees(row(page, "Unfettered"), /\t79\.0%/);

  await page.getByText("Strategies", { exact: true }).click();
  await page.getByLabel("Always").selectOption("Make no roll");
  await sees(page.locator("#campaign"), /Fettered\s+Never rolls/);
  await page.getByRole("button", { name: "New strategy" }).click();
  await page.getByRole("button", { name: "Add a condition" }).click();
  await page.getByLabel("Then").selectOption("Unfettered");
  await page.getByLabel("If", { exact: true }).fill("session <= 5");
  await page.keyboard.press("Enter");
  await sees(row(page, "mine-1"), /\t39\.5%/);

  await page.getByLabel("Wild: Warp Dice").check();
  await sees(card(page, "4 dice"), /Peril\s+76%/);
  await page.getByLabel("Grade").selectOption("zeta");
  await sees(page.locator("#campaign"), /3 dice is not allowed: grade zeta/);
});

it("downloads the command line's CSV files and charts, byte for byte", async () => {
  const { cwd, file } = explore(
    {
      "party.yaml": `${PARTY}rules: { extends: house/hard.rules.yaml }\nsweep: { rules.port.target: [9, 12] }\n`,
      "house/hard.rules.yaml": "extends: base.rules.yaml\nhealing: never",
      "house/base.rules.yaml": "limits: { corruption: 12 }",
    },
    ["party.yaml", "--set", "builds.*.fate=1"],
  );
  expect(psyker(["run", "party.yaml", "--set", "builds.*.fate=1", "--format", "csv,svg"], { cwd }).status).toBe(0);
  rmSync(join(cwd, "house"), { recursive: true });
  const page = await openPage(file);
  const written = (...path) => readFileSync(join(cwd, "reports", "party", ...path), "utf8");
  for (const name of ["results.csv", "summary.csv", "distributions.csv"]) {
    expect(await downloaded(page, name)).toBe(written(name));
  }
  expect(await downloaded(page, "death.svg")).toContain("&lt;/script&gt;");
});

it("saves what the controls changed, and opens a scenario with its rules file", async () => {
  const { cwd, file } = explore({ "party.yaml": PARTY });
  const page = await openPage(file);
  await page.getByLabel("Psy Rating").fill("4");
  expect(await downloaded(page, "Save")).toBe(PARTY.replace("PsyRating: 3", "PsyRating: 4"));

  writeFileSync(join(cwd, "other.yaml"), `title: Other\n${PARTY}rules: { extends: hard.rules.yaml }`);
  writeFileSync(join(cwd, "hard.rules.yaml"), "port: { target: 12 }");
  await page
    .locator("input[type=file]")
    .setInputFiles(["hard.rules.yaml", "other.yaml"].map((name) => join(cwd, name)));
  await sees(page.locator("h1"), /^Other$/);
  await sees(card(page, "Push"), /Success\s+55%/);
});

it("shows the command line's located errors, and recovers", async () => {
  const { cwd, file } = explore({ "party.yaml": PARTY });
  const broken = PARTY.replace("port: push", "port: psuh").replace("seed", "sede");
  writeFileSync(join(cwd, "party.yaml"), broken);
  const page = await openPage(file);
  await text(page).fill(broken);
  const { stderr } = psyker(["run", "party.yaml"], { cwd });
  expect(stderr).toMatch(/^party\.yaml:3:1:/);
  await expect.poll(() => page.locator("#complaints").innerText(), PATIENCE).toBe(stderr.trimEnd());
  expect(await page.getByLabel("Psy Rating").isDisabled()).toBe(true);

  await text(page).fill(PARTY.replace("+1", "+3"));
  await sees(card(page, "Push"), /Success\s+85%/);
  await page.getByLabel("Corruption so far").fill("100");
  await page.keyboard.press("Enter");
  await sees(page.getByRole("alert"), /That change was not made/);
  expect(await page.getByLabel("Corruption so far").inputValue()).toBe("0");
});

it("keeps what is typed just as the pause after earlier typing ends", async () => {
  const page = await openPage(explore({ "party.yaml": PARTY }).file);
  const drafts = ["+2", "+3"].map((willpower) => PARTY.replace("+1", willpower));
  await text(page).evaluate(async (box, [earlier, later]) => {
    const type = (value) => Object.assign(box, { value }).dispatchEvent(new Event("input"));
    type(earlier);
    await new Promise((resolve) => setTimeout(resolve, 200));
    // A busy page, so that the earlier draft's timer is overdue when the later one is typed.
    for (const end = performance.now() + 500; performance.now() < end;);
    type(later);
  }, drafts);
  await sees(card(page, "Push"), /Success\s+85%/);
  expect(await text(page).inputValue()).toBe(drafts[1]);
});

it("is shared by its address", async () => {
  const { file } = explore();
  const page = await openPage(file);
  await page.getByLabel("Willpower").fill("3");
  await page.getByLabel("Major power").check();
  await page.waitForURL(/%22major%22/);
  const shared = await openPage(file, { fragment: new URL(page.url()).hash });
  await sees(shared.locator(".verdict"), /It is Push or nothing: it works 85%/);
});

it("holds a link to the same checks and limits as a file", async () => {
  const page = await openPage(explore().file, { fragment: "#state=%7B%22view" });
  await sees(page.getByRole("alert"), /could not be read/);
  const follow = (state) => page.evaluate((hash) => location.assign(hash), link(state));
  const source = (text) => ({ source: { file: "link.yaml", text, beside: {} } });

  await follow({ view: { exhaustion: -1 } });
  await sees(page.getByRole("alert"), /view\.exhaustion/);
  await follow(source(PARTY.replace("sessions: 3", "sessions: 1e9")));
  await sees(page.locator("#complaints"), /^link\.yaml:4:.*100,000/);
  await follow(source(`${PARTY}#${"x".repeat(1024 * 1024)}`));
  await sees(page.locator("#complaints"), /1 MB/);
});

it("cancels a stale run, and stops one when asked", async () => {
  const page = await openPage(explore({ "party.yaml": PARTY.replace("90k", "1e11") }).file);
  await sees(page.locator(".run-state"), /20,000 campaigns|400,000 campaigns/);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(() => page.workers().length, PATIENCE).toBe(1);
  await page.getByRole("button", { name: "Run" }).click();
  await expect.poll(() => page.workers().length, PATIENCE).toBeGreaterThan(1);

  await text(page).fill(PARTY.replace("90k", "500"));
  expect(await downloaded(page, "results.csv")).toMatch(/,sampled,500\n/);
});

it("fits a phone in the dark, and shows a name as text in the table, the chart and its tooltip", async () => {
  const { file } = explore({ "party.yaml": PARTY });
  const page = await openPage(file, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await downloaded(page, "results.csv");
  expect(await page.locator("#campaign").innerText()).toContain(MARKUP);
  await expect.poll(() => page.locator(".chart").textContent(), PATIENCE).toContain(MARKUP);
  await expect
    .poll(async () => {
      await page.locator(".chart .mark-rect path").first().hover({ force: true });
      return page.evaluate(() => document.getElementById("vg-tooltip-element")?.textContent);
    }, PATIENCE)
    .toContain(MARKUP);
  expect(await page.locator("b", { hasText: /^x$/ }).count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
