// The rules, a cell at a time. This is the oracle for the kernel, and is never tuned.
import type { Size } from '../../core/world.ts';
import { joinedAxes, type Surface } from './edges.ts';
import { holdsFor, RING } from './neighbourhoods.ts';
import type { ElementaryRule, NeighbourRule } from './rule.ts';

/** A state for each cell, row by row. An open plane is a dead-edged grid that is large enough. */
export interface Cells extends Size {
  readonly states: Uint8Array;
}

type Joins = Pick<Surface, 'edges' | 'shift'>;

const modulo = (value: number, side: number): number => ((value % side) + side) % side;

function isAlive({ width, height, states }: Cells, { edges, shift }: Joins, x: number, y: number): number {
  if (x >= 0 && x < width && y >= 0 && y < height) return states[y * width + x] === 1 ? 1 : 0;
  const lapsAcross = Math.floor(x / width);
  const lapsDown = Math.floor(y / height);
  if ((lapsAcross !== 0 && !joinedAxes(edges).x) || (lapsDown !== 0 && !joinedAxes(edges).y)) return 0;
  const column = modulo(x + lapsDown * shift.x, width);
  const row = modulo(y + lapsAcross * shift.y, height);
  return states[row * width + column] === 1 ? 1 : 0;
}

function nextState({ birth, survival, states }: NeighbourRule, state: number, ring: number): number {
  if (state === 0) return holdsFor(birth, ring) ? 1 : 0;
  if (state === 1 && holdsFor(survival, ring)) return 1;
  return (state + 1) % states;
}

export function nextGeneration(cells: Cells, rule: NeighbourRule, joins: Joins): Cells {
  const states = cells.states.map((state, index) => {
    const x = index % cells.width;
    const y = Math.floor(index / cells.width);
    let ring = 0;
    for (let bit = 0; bit < 8; bit++) ring |= isAlive(cells, joins, x + RING[bit][0], y + RING[bit][1]) << bit;
    return nextState(rule, state, ring);
  });
  return { ...cells, states };
}

/** Adds a row under `row`, or scrolls up where that is the last. */
export function withNextRow(cells: Cells, { wolfram }: ElementaryRule, edges: Joins['edges'], row: number): Cells {
  const { width, height } = cells;
  const next = Array.from({ length: width }, (_, x) => {
    const at = (column: number): number => isAlive(cells, { edges, shift: { x: 0, y: 0 } }, column, row);
    return (wolfram >> (4 * at(x - 1) + 2 * at(x) + at(x + 1))) & 1;
  });
  const states = cells.states.slice();
  if (row === height - 1) states.copyWithin(0, width);
  states.set(next, Math.min(row + 1, height - 1) * width);
  return { width, height, states };
}
