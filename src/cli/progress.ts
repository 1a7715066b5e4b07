import { formatCount, significant } from "../common/format.ts";
import type { Progress } from "../runner/runner.ts";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1b[K";

export interface ProgressBar {
  update(progress: Progress): void;
  erase(): void;
}

/** A bar with rate and time left. It draws only on a terminal, and only for work that lasts. */
export function progressBar(label: string, stream: NodeJS.WriteStream): ProgressBar {
  const began = Date.now();
  let drawn = began;
  return {
    update(progress) {
      if (!stream.isTTY || process.env.TERM === "dumb" || Date.now() - drawn < REDRAW_MS) return;
      drawn = Date.now();
      const line = progressLine(label, progress, (drawn - began) / 1000);
      stream.write(ERASE_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    erase() {
      if (drawn > began) stream.write(ERASE_LINE);
    },
  };
}

export function progressLine(label: string, { share, campaigns }: Progress, seconds: number): string {
  const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const parts = [`${bar} ${Math.floor(share * 100)}%`];
  if (campaigns) parts.push(`${formatCount(significant(campaigns / seconds, 2))} campaigns/s`);
  if (share > 0) parts.push(`${formatDuration((seconds * (1 - share)) / share)} left`);
  return [...parts, label].join("  ");
}

function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
