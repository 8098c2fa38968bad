// Following one creature through its death, and from one copy of a world to another.
import type { Point } from './state.ts';

export const SUCCESSORS = ['killer', 'child'] as const;
export type Successor = (typeof SUCCESSORS)[number];

/** Where a creature was at a tick. Creatures have no ids, so it is known again by its age and its genes. */
export interface Sighting extends Point {
  readonly tick: number;
  readonly age: number;
  readonly genome: readonly number[];
}

export interface Following {
  /** Where the followed creature was last seen alive. */
  sighting(): Sighting | null;
  /** Where it was when the following began. */
  readonly firstSighting: Sighting | null;
  /** Follows the creature of a sighting of this tick. Returns whether it is there. */
  resume(sighting: Sighting): boolean;
  /** Follows the killer or the youngest child of the followed creature. Returns whether that one lives. */
  goOn(successor: Successor): boolean;
  /** The creatures that could be the one of a later sighting, nearest first. */
  lookalikes(sighting: Sighting): Sighting[];
  /** Spoils their colours, so it is only for a world that is thrown away. The result tells, later on, which is where. */
  tag(creatures: readonly Sighting[]): (place: Point) => Sighting | undefined;
}
