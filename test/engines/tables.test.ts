import { expect, test } from "vitest";
import { CompiledCell } from "../../src/engines/sampled/compiled-cell.ts";
import { Bits, lastSteps, NODE_SIZE, parents, remainders, splits } from "../../src/engines/sampled/memory.ts";
import { Counters } from "../../src/metrics/counters.ts";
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

const cells = references.flatMap(({ name, scenario }) =>
  ["adaptive", "house-rules"].includes(name) ? scenario.cells : [],
);

test("each run is drawn with the product of its steps' enumerated chances, however small", () => {
  let rarest = 1;
  for (const { setup } of cells) {
    const { places, steps, walker } = new CompiledCell(setup, new Counters(setup), 3_000_000);
    for (const place of places.all.slice(0, 12)) {
      const drawn = chancesIn(walker.tables.tableOf(place)).filter(({ chance }) => chance > 0);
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
