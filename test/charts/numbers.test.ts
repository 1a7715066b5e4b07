import { expect, test } from "vitest";
import { entriesOf } from "../../src/report/charts/entries.ts";
import { reportCharts } from "../../src/report/charts/report-charts.ts";
import { DEFAULT_RULES } from "../../src/rules/defaults.ts";
import { drawing } from "../support/drawing.ts";
import { reportOf, SHAPES } from "./reports.ts";

// One roll at Willpower +1 succeeds 72 times in 100. Under Push, 1 roll in 100 is each of the two deadly entries.
const ONE_ROLL = { campaign: { sessions: 1, scenes: 1, needs: ["minor"] } };

/** The items that a chart draws for one strategy, by kind of mark. */
async function drawn(spec, type, strategy) {
  const { marks } = await drawing(spec);
  return marks.filter((mark) => mark.type === type && mark.item.datum?.strategy === strategy).map(({ item }) => item);
}

const by = (items, key, field = "value") =>
  Object.fromEntries(items.map(({ datum }) => [datum[key], Number(datum[field].toFixed(9))]));

test("tiers: a bar's parts are as long as their shares", async () => {
  const bars = await drawn(reportCharts(await reportOf(ONE_ROLL)).tiers, "rect", "bold");
  expect(by(bars, "tier")).toEqual({ major: 0.72, miss: 0.28 });
  expect(bars[0].width / bars[1].width).toBeCloseTo(72 / 28);
});

test("phenomena: each entry has its rate, and the deadly ones are marked", async () => {
  const { phenomena } = reportCharts(await reportOf(ONE_ROLL));
  expect(Object.values(by(await drawn(phenomena, "rect", "bold"), "entry"))).toEqual(Array(10).fill(0.01));
  expect((await drawing(phenomena)).words.filter((word) => word.endsWith("†"))).toEqual(["possession †", "rift †"]);
});

test("an entry is deadly by what it does", () => {
  const deadly = (variant, rules) =>
    entriesOf(variant, rules)
      .filter(({ danger }) => danger === "deadly")
      .map(({ entry }) => entry);
  expect(deadly("wild", DEFAULT_RULES)).toEqual(["daemonhost", "warp-feast", "peril"]);
  expect(deadly("port", { ...DEFAULT_RULES, port: { ...DEFAULT_RULES.port, possession: "accept" } })).toEqual(["rift"]);
});

test("corruption: a bar for each gain", async () => {
  const bars = await drawn(reportCharts(await reportOf(ONE_ROLL)).corruption, "rect", "steady");
  expect(by(bars, "gain", "share")).toEqual({ 0: 0.99, 1: 0.01 });
});

test("corruption: bought points stand apart from suffered", async () => {
  const strategies = { buyer: { wild: { dice: 4, internalise: 2 } } };
  const { words } = await drawing(reportCharts(await reportOf({ ...ONE_ROLL, strategies })).corruption);
  expect(words).toEqual(expect.arrayContaining(["Bought", "Suffered"]));
  expect(words[words.indexOf("Bought") + 1]).toBe("2");
});

test("death: causes lie end to end, with Fate and rolls beside them", async () => {
  const { death } = reportCharts(await reportOf(ONE_ROLL));
  expect(by(await drawn(death, "rect", "bold"), "cause", "to")).toEqual({ warp: 0.01, possession: 0.02 });
  const { texts } = await drawing(death);
  const heightOf = ({ corners }) => corners[0][1];
  const row = texts.filter((text) => heightOf(text) === heightOf(texts.find(({ text }) => text === "adept · bold")));
  expect(row.map(({ text }) => text)).toEqual(["adept · bold", "2%", "0", "1", "1 in 36"]);
});

test("death: a sampled bar carries its interval", async () => {
  const report = await reportOf({}, "sampled");
  const [whisker] = await drawn(reportCharts(report).death, "rule", "bold");
  expect(whisker.datum).toMatchObject(report.results[2].metrics.death);
  expect(whisker.x2).toBeGreaterThan(whisker.x);
});

test("survival falls by 2% a session under one Push in each", async () => {
  const report = await reportOf({
    campaign: { sessions: 2, scenes: 1, needs: ["major"] },
    builds: { adept: { psyRating: 3, port: { willpower: 1 } } },
  });
  expect(by(await drawn(reportCharts(report).survival, "symbol", "bold"), "step")).toEqual({
    0: 1,
    1: 0.98,
    2: 0.9604,
  });
});

test("tradeoff: a strategy stands at its odds, in the colour of its survival line", async () => {
  const { tradeoff, survival } = reportCharts(await reportOf(ONE_ROLL));
  const [dot] = await drawn(tradeoff, "symbol", "bold");
  expect(dot.datum).toMatchObject({ delivery: expect.closeTo(0.72, 9), death: expect.closeTo(0.02, 9) });
  expect(dot.fill).toBe((await drawn(survival, "line", "bold"))[0].stroke);
  expect(dot.fill).not.toBe((await drawn(tradeoff, "symbol", "safe"))[0].fill);
});

test("a run by both methods charts the exact values", async () => {
  expect(reportCharts(await reportOf({}, "both"))).toEqual(reportCharts(await reportOf({}, "exact")));
});

test("a cell that never rolls says so", async () => {
  expect((await drawing(reportCharts(await SHAPES["some rolls"]()).tiers)).words).toContain("never rolls");
});

test("one swept path draws lines in rising order, with bands when sampled", async () => {
  const settings = { ...ONE_ROLL, sweep: { "builds.*.port.willpower": [2, 0, 1] } };
  const line = await drawn(reportCharts(await reportOf(settings)).tiers, "line", "bold");
  expect(by(line, "step")).toEqual({ 0: 0.64, 1: 0.72, 2: 0.79 });
  expect(line.map(({ datum }) => datum.step)).toEqual([0, 1, 2]);
  expect(await drawn(reportCharts(await reportOf(settings, "sampled")).tiers, "area", "bold")).toHaveLength(3);
});

test("two swept paths draw a tile for each point", async () => {
  const sweep = { "builds.*.port.willpower": [0, 1], "rules.port.target": [10, 11] };
  const tiles = await drawn(reportCharts(await reportOf({ ...ONE_ROLL, sweep })).tiers, "rect", "bold");
  const inReadingOrder = tiles.toSorted((a, b) => a.y - b.y || a.x - b.x);
  expect(inReadingOrder.map(({ datum }) => datum.value.toFixed(2))).toEqual(["0.55", "0.64", "0.64", "0.72"]);
});

test("a third swept path gives a panel for each of its values", async () => {
  const { words } = await drawing(reportCharts(await SHAPES["three paths"]()).death);
  expect(words.filter((word) => word === "builds.*.fate = 1")).toHaveLength(3);
});
