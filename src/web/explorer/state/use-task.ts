import { useLayoutEffect, useState } from "preact/hooks";

export interface Outcome<Value> {
  /** The last that was published, by this run or an earlier one. */
  value?: Value;
  fault?: string;
}

export type Task<Value> = (stale: AbortSignal, publish: (value: Value) => void) => Promise<void>;

/** Runs a memoised task, and cancels it when another takes its place. It starts before the page is painted. */
export function useTask<Value>(task: Task<Value> | undefined): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    task?.(signal, (value) => signal.aborted || setOutcome({ value })).catch((error: Error) => {
      if (!signal.aborted) setOutcome(({ value }) => ({ value, fault: error.message }));
    });
    return () => controller.abort();
  }, [task]);
  return outcome;
}
