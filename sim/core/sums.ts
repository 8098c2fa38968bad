/** Adds them in their order, so the rounding is the same everywhere. */
export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** 0 where there are none. */
export const mean = (values: Iterable<number> & ArrayLike<number>): number => sum(values) / (values.length || 1);
