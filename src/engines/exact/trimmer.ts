import { workRow } from "./blend.ts";

/** Cuts the faint ends off rows, never dropping more in all than it was allowed, and counting what it drops. */
export class Trimmer {
  dropped = 0;
  /** What is left of the row last trimmed. */
  first = 0;
  end = 0;
  private perRow = 0;
  private stopAt = 0;

  constructor(private readonly allowed: number) {}

  /** Spreads what may still be dropped evenly over the needs to come, and this need's share over its rows. */
  ration(needsLeft: number, rows: number): void {
    const share = (this.allowed - this.dropped) / needsLeft;
    this.stopAt = this.dropped + share;
    this.perRow = share / rows;
  }

  /** Trims these columns of the work row. */
  trim(from: number, to: number): void {
    const allowed = Math.min(this.perRow, this.stopAt - this.dropped);
    let first = from;
    let end = to;
    let cut = 0;
    while (end > first && cut + workRow[end - 1] <= allowed) cut += workRow[--end];
    while (first < end && cut + workRow[first] <= allowed) cut += workRow[first++];
    this.dropped += cut;
    this.first = first;
    this.end = end;
  }
}
