import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { FaultError } from "../../src/common/errors.ts";
import { sampleCells, solveCells } from "../../src/runner/cells.ts";
import { inlineRunner } from "../../src/runner/inline.ts";
import { workerPool } from "../../src/runner/pool.ts";
import { buildScenario } from "../../src/scenario/load.ts";

function fakePool(size: number) {
  const workers = [];
  const pool = workerPool(size, (reply, die) => {
    const worker = { reply, die, inputs: [], stopped: false };
    workers.push(worker);
    return { post: ({ input }) => worker.inputs.push(input), stop: () => Object.assign(worker, { stopped: true }) };
  });
  return { pool, workers };
}

test("jobs wait their turn for a worker", async () => {
  const { pool, workers } = fakePool(2);
  const jobs = ["a", "b", "c"].map((input) => pool.run("solve", input));
  expect(workers.map(({ inputs }) => inputs)).toEqual([["a"], ["b"]]);
  workers[1].reply({ output: "B" });
  expect(await jobs[1]).toBe("B");
  expect(workers.map(({ inputs }) => inputs)).toEqual([["a"], ["b", "c"]]);
});

test("a cancelled job ends its worker, and a new one takes the next job", async () => {
  const { pool, workers } = fakePool(1);
  const stop = new AbortController();
  const jobs = [pool.run("solve", "a", { signal: stop.signal }), pool.run("solve", "b", { signal: stop.signal })];
  pool.run("solve", "c");
  stop.abort(new Error("stale"));
  for (const job of jobs) await expect(job).rejects.toThrow("stale");
  expect(workers.map(({ inputs, stopped }) => [inputs, stopped])).toEqual([
    [["a"], true],
    [["c"], false],
  ]);
});

test("a dead worker fails its job as a fault", async () => {
  const { pool, workers } = fakePool(1);
  const job = pool.run("solve", "a");
  workers[0].die("out of memory");
  await expect(job).rejects.toThrow(new FaultError("A worker died: out of memory"));
});

const scenario = buildScenario({
  trials: 500,
  campaign: { sessions: 1 },
  builds: { one: { psyRating: 2, port: { willpower: 1 }, wild: { grade: "zeta", stats: { willpower: 30 } } } },
  strategies: { careful: { port: "fettered", wild: { dice: 1 } }, reckless: { port: "push" } },
  sweep: { "rules.port.tables.push.entries.rift.effects": [[], [{ lost: "warp" }], [{ damage: 9 }]] },
});

test.each([sampleCells, solveCells])("cells that a swept path does not touch are worked out once", async (evaluate) => {
  const inline = inlineRunner();
  let jobs = 0;
  const shares = [];
  const run = (...job) => ++jobs && inline.run(...job);
  const results = await evaluate(
    { runner: { ...inline, run }, onProgress: ({ share }) => shares.push(share) },
    scenario.cells,
  );
  expect(results.map(({ cell }) => cell)).toEqual(scenario.cells);
  expect([scenario.cells.length, jobs]).toEqual([9, 5]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1, 9);
});

test("a worker that cannot start fails its job, and leaves no rejection unhandled", async () => {
  const unhandled = vi.fn();
  process.on("unhandledRejection", unhandled);
  onTestFinished(() => void process.off("unhandledRejection", unhandled));
  const pool = workerPool(1, () => {
    throw new Error("no threads left");
  });
  await expect(pool.run("solve", {})).rejects.toThrow("no threads left");
  pool.close();
  await setImmediate();
  expect(unhandled).not.toHaveBeenCalled();
});

test("a cell that a worker hands back is shared out, and gives the same result", async () => {
  const inline = inlineRunner();
  const requests = [];
  const impatient = {
    size: 2,
    run(name, input, options) {
      requests.push(input);
      return inline.run(name, { ...input, patienceMs: input.patienceMs && -1 }, options);
    },
  };
  const cells = scenario.cells.slice(0, 1);
  const shares = [];
  const results = await sampleCells({ runner: impatient, onProgress: ({ share }) => shares.push(share) }, cells);
  expect(requests).toHaveLength(17);
  expect(results).toEqual(await sampleCells({ runner: inline }, cells));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1, 12);
});
