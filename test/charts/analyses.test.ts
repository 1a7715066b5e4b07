import { expect, test } from "vitest";
import { diffChart } from "../../src/report/charts/diff.ts";
import { frontierChart } from "../../src/report/charts/frontier.ts";
import { tornadoChart } from "../../src/report/charts/tornado.ts";
import { drawing, overlaps } from "../support/drawing.ts";

async function cleanDrawing(spec) {
  const chart = await drawing(spec);
  expect(chart.complaints).toEqual([]);
  expect(overlaps(chart.texts)).toEqual([]);
  expect(chart.svg).not.toMatch(/NaN|undefined|Infinity/);
  const items = (type) =>
    chart.marks.filter((mark) => mark.type === type && mark.role === "mark").map(({ item }) => item);
  return { ...chart, items };
}

const cellOf = (strategy) => ({ variant: "port", build: "adept", strategy, point: {} });

function changeOf(strategy, metric, before, value, margin = 0) {
  const change = { value, low: value - margin, high: value + margin };
  return { cell: cellOf(strategy), metric, before, after: before + value, change };
}

test("a diff leads with death, draws each change from zero, and pales noise", async () => {
  const changes = [
    changeOf("bold", "rolls", 30, 4),
    changeOf("bold", "death", 0.5, -0.1, 0.01),
    changeOf("safe", "death", 0.1, 0.025, 0.03),
    changeOf("safe", "damage", 1, 0),
  ];
  const { words, items } = await cleanDrawing(diffChart({ comparison: "a to b", changes }));
  expect(words.filter((word) => ["Death", "Rolls", "Damage taken"].includes(word))).toEqual(["Death", "Rolls"]);
  expect(words).toEqual(expect.arrayContaining(["50%", "40%", "−10 pts", "+2.5 pts", "+4"]));
  const [fall, rise] = items("rect");
  expect(fall.x + fall.width).toBeCloseTo(rise.x);
  expect(fall.width / rise.width).toBeCloseTo(4);
  expect([fall.opacity, rise.opacity]).toEqual([1, 0.3]);
});

test("a diff with no change says so", async () => {
  expect((await cleanDrawing(diffChart({ comparison: "a to a", changes: [] }))).words).toContain("No figure moved.");
});

test("a tornado spans each ruling's cells, and prints the largest change", async () => {
  const effect = (ruling, value, strategy, death) => ({
    ruling,
    value,
    ...cellOf(strategy),
    death,
    delivery: 0,
    corruption: -death,
  });
  const { words, items } = await cleanDrawing(
    tornadoChart([
      effect("port.possession", "accept", "bold", -0.2),
      effect("port.tables.push.entries.reversed-gravity.effects", [{ fall: 25, who: "all" }], "bold", 0.1),
      effect("port.possession", "accept", "safe", 0.05),
      effect("port.onMiss", [{ insanity: 1 }], "bold", 1e-10),
    ]),
  );
  const bars = items("rect").filter(({ datum }) => datum.effect === "death");
  expect(bars.map(({ datum }) => [datum.fall, datum.rise])).toEqual([
    [-0.2, 0.05],
    [0, 0.1],
    [0, 1e-10],
  ]);
  expect(bars[0].width / bars[1].width).toBeCloseTo(2.5);
  expect(words).toEqual(expect.arrayContaining(["port.possession", "as accept", "−20 pts", "+10 pts", "+0.2", "≈0"]));
});

test("a frontier runs from safest to boldest, with the strategies named on it", async () => {
  const frontier = [
    { delivery: 0.8, death: 0.3 },
    { delivery: 0.4, death: 0 },
    { delivery: 0.7, death: 0.1 },
  ];
  const strategies = [
    { name: "constructor", delivery: 0.4, death: 0 },
    { name: "bold", delivery: 0.5, death: 0.5 },
  ];
  const build = { variant: "port", build: "adept", frontier, strategies, readable: { delivery: 0.69, death: 0.1 } };
  const { words, items } = await cleanDrawing(frontierChart([build, { ...build, variant: "wild" }]));
  expect(items("line").map(({ datum }) => datum.death)).toEqual([0, 0.1, 0.3, 0, 0.1, 0.3]);
  expect(words).toEqual(expect.arrayContaining(["port · adept", "wild · adept", "constructor", "bold", "advised"]));
});
