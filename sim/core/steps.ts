/** Runs a generator to its end, and returns its result. */
export function finish<Result>(steps: Iterator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Work that pauses after each short step, and yields its share done, from 0 to 1. */
export type Steps<Result = void> = Generator<number, Result>;

/** Passes on the steps of a part of some work. `shareOf` gives the share of the whole, from what the part yields. */
export function* withShares<Value, Result>(
  steps: Iterator<Value, Result>,
  shareOf: (value: Value) => number,
): Steps<Result> {
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      yield shareOf(step.value);
    }
  } finally {
    steps.return?.();
  }
}

/** The steps of a part that takes the work from one share to another. */
export const spanning = <Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> =>
  withShares(steps, (share) => from + share * (to - from));
