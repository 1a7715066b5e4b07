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

test("each run is drawn with the product of its steps' chances, however small", () => {
  let rarest = 1;
  for (const { setup } of cells) {
    const { places, steps, walker } = new CompiledCell(setup, new Counters(setup), 3_000_000);
    const tables = places.all.slice(0, 40).map((place) => walker.tables.tableOf(place));
    for (const table of [walker.opening.table, ...tables]) {
      const drawn = chancesIn(table).filter(({ chance }) => chance > 0);
      const runs = drawn.map(({ chance, node }) => {
        let enumerated = 1;
        for (let at = node; at > 0; at = parents[at / NODE_SIZE]) enumerated *= steps.all[lastSteps[at]].probability;
        rarest = Math.min(rarest, enumerated);
        return { error: Math.abs(chance / enumerated - 1), enumerated };
      });
      expect(Math.max(...runs.map(({ error }) => error))).toBeLessThan(1e-9);
      expect(runs.reduce((total, { enumerated }) => total + enumerated, 0)).toBeCloseTo(1, 12);
    }
  }
  expect(rarest).toBeLessThan(1e-5);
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
