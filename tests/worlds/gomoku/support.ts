import * as fc from 'fast-check';
import { outcomeOf } from '../../../sim/worlds/gomoku/rules.ts';
import { worldOf } from '../../support/worlds.ts';

export const SMALL = {
  population: 12,
  challenges: 2,
  breeders: 0.25,
  crossoverRate: 0.9,
  mutationRate: 0.1,
  mutationStep: 8,
};
export const gomokuOf = (scene = {}, options = {}) => worldOf({ world: 'gomoku', params: SMALL, ...scene }, options);

export const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The colours with five in a row anywhere, by a scan of the whole board. */
export function scanForFives(moves, side) {
  const board = Array.from({ length: side }, () => []);
  for (const [index, cell] of moves.entries())
    board[Math.floor(cell / side)][cell % side] = index % 2 ? 'white' : 'black';
  const winners = new Set();
  for (const [y, row] of board.entries()) {
    row.forEach((colour, x) => {
      for (const [dx, dy] of STEPS)
        if ([1, 2, 3, 4].every((k) => board[y + k * dy]?.[x + k * dx] === colour)) winners.add(colour);
    });
  }
  return [...winners];
}

/** Stones crowded into a square that may touch any edge, so that long rows are common. The game may run past its end. */
export const crowd = fc
  .record({ side: fc.constantFrom(15, 19), across: fc.integer({ min: 5, max: 9 }), left: fc.nat(22), top: fc.nat(22) })
  .chain(({ side, across, left, top }) => {
    const [x, y] = [left, top].map((at) => Math.max(0, Math.min(side - across, at - 4)));
    const cells = Array.from(
      { length: across * across },
      (_, i) => (y + Math.floor(i / across)) * side + x + (i % across),
    );
    return fc.shuffledSubarray(cells, { minLength: cells.length - 5 }).map((moves) => ({ side, moves }));
  });

/** Every position of a game before its end. */
export function* positionsOf({ side, moves }) {
  for (let count = 0; count < moves.length && !outcomeOf(moves.slice(0, count), side); count++)
    yield moves.slice(0, count);
}

/** A full board with no five: pairs of columns take turns, and each row is the opposite of the last. */
export function drawnGame() {
  const black = [];
  const white = [];
  for (let y = 0; y < 15; y++) for (let x = 0; x < 15; x++) (((x >> 1) + y) % 2 ? white : black).push([x, y]);
  return black.flatMap((move, index) => (white[index] ? [move, white[index]] : [move]));
}
