import { join } from "node:path";
import { expect, it } from "vitest";
import { range } from "../../src/common/collections.ts";
import { openPage } from "../support/browser.ts";
import { psyker, scratch } from "../support/psyker.ts";

const MARKUP = "</script><b>x</b>";
const LONG = "Inquisitor Wolfgang Maximilian von Überwald of the Ordo Malleus ".repeat(3);

const named = (count, name, value) => Object.fromEntries(range(1, count).map((n) => [name(n), value(n)]));
const both = (psyRating) => ({ psyRating, port: { willpower: 1 }, wild: { grade: "zeta", stats: { willpower: 40 } } });
const strategies = { any: { port: "push" } };
const strength = (n) => `surge-of-unspeakable-power-${n}`;
const hazards = range(1, 12).map((n) => ({ hazard: `a danger with a long name ${n}` }));

const SCENARIOS = {
  "no scenario": undefined,
  "many builds": {
    title: LONG,
    builds: named(
      60,
      (n) => `${n} ${n % 2 ? LONG : "灵能者".repeat(30)}`,
      (n) => both(1 + (n % 12)),
    ),
    strategies,
  },
  "many strengths, ratings and hazards": {
    builds: named(
      3,
      (n) => `psyker ${n}`,
      (n) => both(n + 7),
    ),
    strategies,
    rules: {
      port: {
        strengths: named(8, strength, (modifier) => ({ modifier, onRoll: hazards })),
        tables: named(8, strength, () => ({ entries: { all: { roll: "1-10" } } })),
        ratings: named(14, String, (rating) => ({
          push: "major",
          ...named(8, strength, (n) => ((n + rating) % 2 ? "major" : "absolute")),
        })),
        tiers: { absolute: { minor: { effects: hazards }, major: { effects: hazards } } },
        onMiss: hazards,
      },
    },
  },
};

async function openSheet(scenario, options = {}) {
  const cwd = scratch({ "party.json": JSON.stringify(scenario ?? {}) });
  const { status, stderr } = psyker(["sheet", ...(scenario ? ["party.json"] : [])], { cwd });
  expect(status, stderr).toBe(0);
  return openPage(join(cwd, "sheet.html"), options);
}

it.each(Object.entries(SCENARIOS))("prints on one page of A4 and of Letter, uncut, with %s", async (_, scenario) => {
  const page = await openSheet(scenario, { colorScheme: "dark" });
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  const cut = await page.$$eval("h1, h2, p, th, td", (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
  );
  expect(cut).toEqual([]);
  expect(await page.$eval("td", (cell) => getComputedStyle(cell).color)).toBe("rgb(0, 0, 0)");
});

it("fits a phone, and shows a name as text", async () => {
  const scenario = { title: MARKUP, builds: { [MARKUP]: both(2) }, strategies };
  const page = await openSheet(scenario, { viewport: { width: 360, height: 700 } });
  expect(await page.title()).toContain(MARKUP);
  expect(await page.getByRole("rowheader", { name: MARKUP }).count()).toBe(2);
  expect(await page.locator("b").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
