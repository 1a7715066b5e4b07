import { BudgetError, FaultError } from "../common/errors.ts";
import type { JobOptions, Runner } from "./runner.ts";
import type { JobReply, JobRequest } from "./serve.ts";

/** A worker thread or a Web Worker that runs `serveJobs`. */
export interface PoolWorker {
  post(request: JobRequest): void;
  stop(): void;
}

export type Spawn = (onReply: (reply: JobReply) => void, onDeath: (reason: string) => void) => PoolWorker;

interface Task extends JobOptions {
  request: JobRequest;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Seat {
  worker: PoolWorker;
  task?: Task;
}

/** Hands jobs, first come first served, to at most `size` workers, each started when first needed. */
export function workerPool(size: number, spawn: Spawn): Runner {
  const seats = new Set<Seat>();
  const queue = new Set<Task>();

  const dismiss = (seat: Seat, error: unknown): void => {
    if (!seats.delete(seat)) return;
    seat.worker.stop();
    seat.task?.reject(error);
    seat.task = undefined;
    dispatch();
  };

  const hear = (seat: Seat, reply: JobReply): void => {
    const { task } = seat;
    if ("progress" in reply) {
      task?.onProgress?.(reply.progress);
      return;
    }
    seat.task = undefined;
    if ("output" in reply) task?.resolve(reply.output);
    else task?.reject(new BudgetError(reply.refusal));
    dispatch();
  };

  const freeSeat = (): Seat | undefined => {
    const idle = [...seats].find((seat) => !seat.task);
    if (idle || seats.size >= size) return idle;
    const seat: Seat = {
      worker: spawn(
        (reply) => hear(seat, reply),
        (reason) => dismiss(seat, new FaultError(`A worker died: ${reason}`)),
      ),
    };
    seats.add(seat);
    return seat;
  };

  const dispatch = (): void => {
    for (const task of queue) {
      const seat = task.signal?.aborted ? undefined : freeSeat();
      if (!seat) return;
      queue.delete(task);
      seat.task = task;
      seat.worker.post(task.request);
    }
  };

  /** A busy worker cannot be asked to stop, only ended. */
  const cancel = (task: Task, reason: unknown): void => {
    if (queue.delete(task)) task.reject(reason);
    for (const seat of seats) if (seat.task === task) dismiss(seat, reason);
    dispatch();
  };

  return {
    size,
    async run(name, input, options = {}) {
      const { signal } = options;
      signal?.throwIfAborted();
      const settled = new AbortController();
      return new Promise<never>((resolve, reject) => {
        const task: Task = { ...options, request: { name, input }, resolve: resolve as Task["resolve"], reject };
        signal?.addEventListener("abort", () => cancel(task, signal.reason), { signal: settled.signal });
        queue.add(task);
        dispatch();
      }).finally(() => settled.abort());
    },
    close() {
      const closed = new FaultError("The workers were stopped");
      for (const task of queue) task.reject(closed);
      queue.clear();
      for (const seat of seats) dismiss(seat, closed);
    },
  };
}
