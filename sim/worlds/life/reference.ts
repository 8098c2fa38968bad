// The rules, a cell at a time. This is the oracle for the kernel, and is never tuned.
import type { Size } from '../../core/world.ts';
import type { ElementaryRule, NeighbourRule } from './rule.ts';

/** A state for each cell, row by row. An open plane is a dead-edged grid that is large enough. */
export interface Cells extends Size {
  readonly states: Uint8Array;
}

function isAlive({ width, height, states }: Cells, wraps: boolean, x: number, y: number): number {
  if (!wraps && (x < 0 || x >= width || y < 0 || y >= height)) return 0;
  return states[((y + height) % height) * width + ((x + width) % width)] === 1 ? 1 : 0;
}

function nextState({ birth, survival, states }: NeighbourRule, state: number, neighbours: number): number {
  if (state === 0) return (birth >> neighbours) & 1;
  if (state === 1 && (survival >> neighbours) & 1) return 1;
  return (state + 1) % states;
}

export function nextGeneration(cells: Cells, rule: NeighbourRule, wraps: boolean): Cells {
  const states = cells.states.map((state, index) => {
    const x = index % cells.width;
    const y = Math.floor(index / cells.width);
    let neighbours = 0;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) if (dx !== 0 || dy !== 0) neighbours += isAlive(cells, wraps, x + dx, y + dy);
    }
    return nextState(rule, state, neighbours);
  });
  return { ...cells, states };
}

/** Adds a row under `row`, or scrolls up where that is the last. */
export function withNextRow(cells: Cells, { wolfram }: ElementaryRule, wraps: boolean, row: number): Cells {
  const { width, height } = cells;
  const next = Array.from({ length: width }, (_, x) => {
    const at = (column: number): number => isAlive(cells, wraps, column, row);
    return (wolfram >> (4 * at(x - 1) + 2 * at(x) + at(x + 1))) & 1;
  });
  const states = cells.states.slice();
  if (row === height - 1) states.copyWithin(0, width);
  states.set(next, Math.min(row + 1, height - 1) * width);
  return { width, height, states };
}
