import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/common/collections.ts";
import { CompiledCell } from "../../src/engines/sampled/compiled-cell.ts";
import { inLevels } from "../../src/engines/sampled/levels.ts";
import { Bits, lastSteps, NODE_SIZE, parents, remainders, splits } from "../../src/engines/sampled/memory.ts";
import { Counters } from "../../src/metrics/counters.ts";
import { buildScenario } from "../../src/scenario/load.ts";
import { references } from "../support/reference.ts";

/** The chance that the kernel draws each column, read from the very words that it reads. */
function chancesIn(handle) {
  const first = handle >> Bits.shift;
  const chances = new Array((-1 >>> handle) + 1).fill(0);
  for (const column of chances.keys()) {
    const split = splits[(first + column) * NODE_SIZE];
    const stay = ((split & (Bits.splitRange - 1)) + remainders[first + column]) / Bits.splitRange;
    chances[column] += stay / chances.length;
    chances[column + (split >> Bits.split)] += (1 - stay) / chances.length;
  }
  return chances.map((chance, column) => ({ chance, node: (first + column) * NODE_SIZE }));
}

const allButImpossible = buildScenario({
  builds: { psyker: { psyRating: 2, port: { willpower: 0 } } },
  strategies: { plan: { port: "fettered" } },
  rules: { port: { onMiss: [{ corruption: 1, chance: 0.000001 }] } },
});
const cells = [
  ...references.flatMap(({ name, scenario }) => (["adaptive", "house-rules"].includes(name) ? scenario.cells : [])),
  ...allButImpossible.cells,
];

/** Checks a table against each run's chance as worked out from its steps, and returns the least. */
function expectChances(handle, chanceOf) {
  const drawn = chancesIn(handle).filter(({ chance }) => chance > 0);
  const enumerated = drawn.map(({ node }) => chanceOf(node));
  expect(Math.max(...drawn.map(({ chance }, run) => Math.abs(chance / enumerated[run] - 1)))).toBeLessThan(1e-9);
  expect(sum(enumerated)).toBeCloseTo(1, 12);
  return Math.min(...enumerated);
}

test("each run is drawn with the product of its steps' chances, however small", () => {
  const least = cells.flatMap(({ setup }) => {
    const { places, steps, walker } = new CompiledCell(setup, new Counters(setup), 3_000_000);
    const chanceOf = (node) =>
      node ? steps.all[lastSteps[node]].probability * chanceOf(parents[node / NODE_SIZE]) : 1;
    return places.all.slice(0, 40).map((place) => expectChances(walker.tables.tableOf(place), chanceOf));
  });
  expect(Math.min(...least)).toBeLessThan(1e-5);
});

test("a first run is drawn with the chance of all the runs that were joined in it", () => {
  let joined = 0;
  for (const { setup } of cells) {
    const { handle, forks, leaves } = new CompiledCell(setup, new Counters(setup), 3_000_000).walker.opening.table;
    const chances = new Map();
    for (const run of [...forks, ...leaves]) {
      const ways = run.approaches ?? [run];
      const ofWays = ways.map(({ parent, step }) => (parent ? chances.get(parent.node) : 1) * step.probability);
      chances.set(run.node, sum(ofWays));
      expect(ways.map(({ probability }) => probability)).toEqual(ofWays);
      joined += ways.length - 1;
    }
    expectChances(handle, (node) => chances.get(node));
  }
  expect(joined).toBeGreaterThan(1000);
});

test("through its levels, each step of a roll keeps its enumerated chance", async () => {
  const weights = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 1, maxLength: 900, size: "max" });
  const keepsChances = (halvings, lastIsRare) => {
    const total = sum(halvings.map((times) => 0.5 ** times));
    const enumerated = halvings.map((times) => 0.5 ** times / total).sort((a, b) => b - a);
    const steps = enumerated.map((probability, id) => ({ id, probability }));
    steps.at(-1).rareOf = lastIsRare;
    const levels = inLevels(steps, (probability) => ({ probability }));
    expect(levels[0].steps.some(({ rareOf }) => rareOf)).toBe(false);

    const chances = enumerated.map(() => 0);
    let reached = 1;
    for (const level of levels) {
      for (const { id, probability } of level.steps) if (id !== undefined) chances[id] += reached * probability;
      reached *= level.steps.at(-1).probability;
    }
    expect(Math.max(...chances.map((chance, id) => Math.abs(chance / enumerated[id] - 1)))).toBeLessThan(1e-12);
  };
  await fc.assert(fc.property(weights, fc.boolean(), keepsChances), { seed: 3, numRuns: 200 });
});
