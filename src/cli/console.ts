import { plainLines } from "../report/terminal/text.ts";
import type { Runner } from "../runner/runner.ts";
import type { Console, Flags } from "./command.ts";
import { numberFlag } from "./flags.ts";
import { progressBar } from "./progress.ts";

const MOST_WORKERS = 256;

export function openConsole(flags: Flags): Console & { close(): void } {
  const workers = numberFlag(flags, "workers", { min: 1, max: MOST_WORKERS, whole: true });
  // One pool serves the whole command, since a worker takes a moment to warm up.
  let runner: Runner | undefined;
  return {
    print: (text) => void process.stdout.write(`${plainLines(text)}\n`),
    printJson: (value) => void process.stdout.write(`${plainLines(JSON.stringify(value, null, 2))}\n`),
    say: (text) => void process.stderr.write(`${plainLines(text)}\n`),
    async work(label, job) {
      runner ??= (await import("../node/workers.ts")).threadRunner(workers);
      const bar = progressBar(plainLines(label), process.stderr);
      process.prependListener("SIGINT", bar.erase);
      try {
        return await job({ runner, onProgress: bar.update });
      } finally {
        process.off("SIGINT", bar.erase);
        bar.erase();
      }
    },
    close: () => runner?.close(),
  };
}
