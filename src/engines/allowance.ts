import { BudgetError } from "../common/errors.ts";

/** A budget of work or memory. It is counted, never timed, so that a refusal is the same on every machine. */
export class Allowance {
  spent = 0;

  /** `excess` completes "This cell ...". */
  constructor(
    private readonly limit: number,
    private readonly excess: string,
  ) {}

  spend(amount: number): void {
    this.foresee(amount);
    this.spent += amount;
  }

  /** Refuses now what would be refused later. */
  foresee(amount: number): void {
    if (this.spent + amount > this.limit) throw new BudgetError(this.excess);
  }

  /** Refuses an estimate that is past the whole budget. What was spent is left out, so the order of work cannot matter. */
  rejectHopeless(estimate: number): void {
    this.foresee(estimate - this.spent);
  }
}
