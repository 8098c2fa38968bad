// A new world is sown far more densely than it can bear. Scaled to that, the rest of a chart would lie flat.

/** The opening is this share of the run, up to the time that the first founders take to die. */
const OPENING_SHARE = 0.1;
const LONGEST_OPENING_TICKS = 200;
/** A shorter run is all opening. */
const SHORTEST_RUN_TICKS = 200;
/** A lower spike costs too little height to be cut off. */
const LEAST_SPIKE = 1.3;

export interface Scaling {
  /** The highest value that the scale is to show. */
  readonly top: number;
  /** The highest of all, where that is cut off. */
  readonly spike: number | null;
}

/** Each column has a value, or null, for each tick. */
export function scalingOf(
  ticks: ArrayLike<number>,
  columns: readonly ArrayLike<number | null | undefined>[],
  firstTick: number,
): Scaling {
  const highestFrom = (from: number): number =>
    Math.max(0, ...columns.flatMap((column) => Array.from(column, (value, at) => (ticks[at] >= from && value) || 0)));
  const length = ticks[ticks.length - 1] - firstTick;
  const highest = highestFrom(firstTick);
  const later = highestFrom(firstTick + Math.min(LONGEST_OPENING_TICKS, length * OPENING_SHARE));
  const isCut = length >= SHORTEST_RUN_TICKS && later > 0 && highest > later * LEAST_SPIKE;
  return isCut ? { top: later, spike: highest } : { top: highest, spike: null };
}
