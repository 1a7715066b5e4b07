/** Bad input or usage, or input past a limit. The command exits 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** A cell that exact solving refuses. Callers that can sample instead catch this. */
export class BudgetError extends InputError {
  override name = "BudgetError";
}

/** Sound input whose work could not finish: a file could not be written, or a worker died. The command exits 3. */
export class FaultError extends Error {
  override name = "FaultError";
}

/** What `read` returns, or the InputError that it throws, for a caller that will say where the input came from. */
export function orRefusal<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
