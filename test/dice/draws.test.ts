import { binomial as binomialLaw, chisquare } from "jstat";
import { expect, test } from "vitest";
import { binomial, cumulativeOf, multinomial } from "../../src/dice/binomial.ts";
import { distributionOf } from "../../src/dice/distribution.ts";
import { Random } from "../../src/dice/random.ts";

const DRAWS = 200_000;

/** Pearson's test, with thin classes pooled. A correct generator fails once in a million seeds. */
function expectToFit(observed: number[], probabilities: number[]) {
  const classes = [{ seen: 0, due: 0 }];
  probabilities.forEach((probability, index) => {
    const into = probability * DRAWS < 10 ? classes[0] : classes[classes.push({ seen: 0, due: 0 }) - 1];
    into.seen += observed[index] ?? 0;
    into.due += probability * DRAWS;
  });
  const used = classes.filter(({ due }) => due > 0);
  const statistic = used.reduce((total, { seen, due }) => total + (seen - due) ** 2 / due, 0);
  expect(statistic).toBeLessThan(chisquare.inv(1 - 1e-6, used.length - 1));
}

function histogram(draw: (index: number) => number) {
  const counts = [];
  for (let index = 0; index < DRAWS; index++) {
    const value = draw(index);
    counts[value] = (counts[value] ?? 0) + 1;
  }
  return counts;
}

test.each([
  [1, 0.3],
  [20, 0.5],
  [24, 0.5],
  [130, 0.1],
  [150, 0.93],
  [1000, 0.003],
])("binomial(%i, %f) follows its law", (trials, chance) => {
  const random = new Random("binomial");
  const law = Array.from({ length: trials + 1 }, (_, hits) => binomialLaw.pdf(hits, trials, chance) || 0);
  expectToFit(
    histogram(() => binomial(random, trials, chance)),
    law,
  );
});

test("a binomial of millions has the right mean and spread", () => {
  const random = new Random("large");
  const scores = Array.from({ length: 20_000 }, () => (binomial(random, 4e6, 0.25) - 1e6) / Math.sqrt(750_000));
  expect(Math.abs(scores.reduce((a, b) => a + b) / scores.length)).toBeLessThan(0.035);
  expect(Math.abs(scores.reduce((a, b) => a + b * b, 0) / scores.length - 1)).toBeLessThan(0.05);
});

test("a multinomial deals every draw, in proportion", () => {
  const probabilities = [0.5, 0.001, 0.2, 0.099, 0.2];
  const counts = [];
  multinomial(
    new Random("deal"),
    DRAWS,
    cumulativeOf(probabilities.map((probability) => ({ probability }))),
    (item, count) => {
      counts[item] = count;
    },
  );
  expect(counts.reduce((a, b) => a + b)).toBe(DRAWS);
  expectToFit(counts, probabilities);
});

test("neighbouring seeds give unrelated first dice", () => {
  const face = (seed) => new Random(`seed ${seed}`).face(10) - 1;
  expectToFit(
    histogram((index) => face(2 * index) * 10 + face(2 * index + 1)),
    new Array(100).fill(0.01),
  );
});

test("distributions of handfuls", () => {
  const chances = (dice) => distributionOf(dice).map(({ value, probability }) => [value, Math.round(probability * 9)]);
  expect(Object.fromEntries(chances({ count: 2, sides: 3, keep: "sum" }))).toEqual({ 2: 1, 3: 2, 4: 3, 5: 2, 6: 1 });
  expect(Object.fromEntries(chances({ count: 2, sides: 3, keep: "highest" }))).toEqual({ 1: 1, 2: 3, 3: 5 });
  expect(Object.fromEntries(chances({ count: 2, sides: 3, keep: "lowest" }))).toEqual({ 1: 5, 2: 3, 3: 1 });
});
