// How good a champion is. This is only ever shown: selection knows neither these games nor their results.
import { streamOf } from '../../core/random.ts';
import type { Arena, Fixture } from './arena.ts';
import { diceOf, Purpose } from './chance.ts';
import { CLASSIC } from './classic.ts';
import { drawStart } from './openings.ts';
import type { Table } from './table.ts';

export const MEASURING_GAMES = 200;

/** Player 0 is measured, against the classic player as 1. They are the same games in every generation of a world. */
export function measuringFixtures(seed: number, side: number): Fixture[] {
  const dice = diceOf(streamOf(seed, 0, Purpose.measuring));
  return Array.from({ length: MEASURING_GAMES / 2 }, () => drawStart(dice, side, 'measuring')).flatMap((start) => [
    { ...start, black: 0, white: 1 },
    { ...start, black: 1, white: 0 },
  ]);
}

export function shareAgainstClassic(arena: Arena, table: Table, fixtures: readonly Fixture[]): number {
  const halfPoints = arena
    .playAll([table, CLASSIC], fixtures)
    .reduce((sum, blacks, game) => sum + (fixtures[game].black === 0 ? blacks : 2 - blacks), 0);
  return halfPoints / (2 * fixtures.length);
}
