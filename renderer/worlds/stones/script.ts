// One tick as an animation: where each stone stood, what it wished, and along which lines weights passed.
import { type Signal, signal } from '@preact/signals';
import type { Point } from '../../../sim/host/messages.ts';
import { RECORD_FIELDS, Records } from '../../../sim/worlds/stones/messages.ts';

export interface Wish {
  readonly at: Point;
  readonly direction: number;
  readonly isGranted: boolean;
}

export interface Actor {
  /** Where the tick leaves it. */
  readonly at: Point;
  readonly colour: number;
  readonly wishes: Wish[];
}

export interface Script {
  /** By id. */
  readonly actors: ReadonlyMap<number, Actor>;
  /** From a bounding stone to a receiver. One that wraps starts off the board. */
  readonly lines: readonly { readonly from: Point; readonly to: Point }[];
}

/** The phase that is being played out, for the legend. */
export const phase: Signal<'movement' | 'exchange' | null> = signal(null);

export function readScript(records: Int32Array, side: number): Script {
  const pointOf = (cell: number): Point => ({ x: cell % side, y: Math.floor(cell / side) });
  const actors = new Map<number, Actor>();
  const lines: Script['lines'][number][] = [];
  for (let at = 0; at < records.length; at += RECORD_FIELDS) {
    const [type, first, second, third] = records.subarray(at, at + RECORD_FIELDS);
    if (type === Records.stone) actors.set(first, { at: pointOf(second), colour: third, wishes: [] });
    else if (type === Records.line)
      lines.push({ from: { x: pointOf(first).x + second, y: pointOf(first).y + third }, to: pointOf(first) });
    else actors.get(first)?.wishes.push({ at: pointOf(second), direction: third, isGranted: type === Records.granted });
  }
  return { actors, lines };
}
