import { describe, expect, test } from "vitest";
import { reportCharts } from "../../src/report/charts/report-charts.ts";
import { toSvg } from "../../src/report/charts/svg.ts";
import { fontCovers } from "../../src/report/charts/text.ts";
import { CHART_MARGIN, CHART_WIDTH } from "../../src/report/charts/theme.ts";
import { drawing, overlaps } from "../support/drawing.ts";
import { MARKUP, reportOf, SHAPES } from "./reports.ts";

const PHONE_WIDTH = 320;
/** For the half of an axis label that stands past the plot's edge. */
const OVERHANG = 8;

describe.each(Object.entries(SHAPES))("%s", (_, play) => {
  test("every chart draws cleanly, wide and narrow", async () => {
    const report = await play();
    for (const width of [CHART_WIDTH, PHONE_WIDTH]) {
      for (const [name, spec] of Object.entries(reportCharts(report, width))) {
        const chart = await drawing(spec);
        const which = `${name} at ${width}`;
        expect.soft(chart.complaints, which).toEqual([]);
        expect.soft(overlaps(chart.texts), which).toEqual([]);
        expect.soft(chart.svg, which).not.toMatch(/NaN|undefined|Infinity|\[object|\p{Cc}/u);
        // The table of phenomena has a column for each cell, and grows to hold them.
        if (name !== "phenomena")
          expect.soft(chart.width, which).toBeLessThanOrEqual(width + 2 * CHART_MARGIN + OVERHANG);
      }
    }
  });
});

test("the overlap check sees texts that collide", async () => {
  const values = [0, 4, 40].map((y) => ({ y, text: `at ${y}` }));
  const encoding = { y: { field: "y", type: "quantitative", scale: null, axis: null }, text: { field: "text" } };
  const { texts } = await drawing({ data: { values }, mark: "text", encoding });
  expect(overlaps(texts)).toEqual([["at 4", "at 0"]]);
});

test("names stay text, and long ones stay apart", async () => {
  const charts = reportCharts(await SHAPES["awkward names"]());
  for (const [name, spec] of Object.entries(charts)) {
    const { svg, words } = await drawing(spec);
    expect(svg, name).not.toContain("<b>");
    for (const part of [MARKUP, "__proto__", "constructor", "灵能者 Псайкер", "Cadia", "Vraks"]) {
      expect(words.join("\n"), name).toContain(part);
    }
  }
});

test("a name that reads as a Vega expression is only a name", async () => {
  const name = `datum.value"] + datum.label`;
  const charts = reportCharts(await reportOf({ builds: { [name]: { psyRating: 2, port: { willpower: 1 } } } }));
  expect((await drawing(charts.survival)).words).toContain(`${name} (Fate 0)`);
});

test("the bundled font has every character that the charts add", async () => {
  for (const spec of Object.values(reportCharts(await SHAPES["two cells"]())))
    expect(fontCovers(await toSvg(spec))).toBe(true);
  expect(fontCovers("灵")).toBe(false);
});

test("each of forty cells is named on the tradeoff", async () => {
  const { words } = await drawing(reportCharts(await SHAPES["forty strategies"]()).tradeoff);
  expect(new Set(words.filter((word) => /^(port|wild) · plan \d+$/.test(word))).size).toBe(40);
});

test.each(["twelve cells", "two paths"])("the SVG of %s has the same bytes each time", async (shape) => {
  const draw = async () => Promise.all(Object.values(reportCharts(await SHAPES[shape]())).map(toSvg));
  expect(await draw()).toEqual(await draw());
});

describe("a chart says what it leaves out", () => {
  const notesOf = (spec) => spec.title.subtitle.join(" ");

  test("game sessions", async () => {
    const { survival } = reportCharts(await SHAPES["many sessions"]());
    expect(notesOf(survival)).toContain("Shows 50 of 2,000 game sessions");
    expect(survival.data.values.findLast(({ role }) => role === "point").step).toBe(2000);
  });

  test("cells", async () => {
    const strategies = Object.fromEntries(Array.from({ length: 64 }, (_, index) => [`s${index}`, { port: "push" }]));
    for (const spec of Object.values(reportCharts(await reportOf({ strategies })))) {
      expect(notesOf(spec)).toContain("Shows 60 of 64 cells");
    }
  });

  test("swept values", async () => {
    const report = await reportOf({ strategies: { safe: { port: "fettered" } }, sweep: { seed: "1..150" } });
    expect(notesOf(reportCharts(report).death)).toContain("Shows 100 of 150 swept values");
  });
});
