// A generation's games among its own players.
import { streamOf } from '../../core/random.ts';
import type { Arena, Fixture } from './arena.ts';
import { diceOf, Purpose } from './chance.ts';
import { drawStart } from './openings.ts';
import type { GomokuSetup } from './params.ts';
import type { Table } from './table.ts';

/** With how it did in its generation's games: all 0 until those are played. */
export interface Player {
  readonly table: Table;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export const newcomer = (table: Table): Player => ({ table, wins: 0, draws: 0, losses: 0 });
export const gamesOf = ({ wins, draws, losses }: Player): number => wins + draws + losses;
export const havePlayed = (players: readonly Player[]): boolean => players.some((player) => gamesOf(player) > 0);

const halfPointsOf = ({ wins, draws }: Player): number => 2 * wins + draws;

/** The best first. Among equals, the one that is listed first. */
export const ranked = (players: readonly Player[]): Player[] =>
  players.toSorted((a, b) => halfPointsOf(b) - halfPointsOf(a));

/** Null until the generation has played. */
export const championOf = (players: readonly Player[]): Player | null =>
  havePlayed(players) ? ranked(players)[0] : null;

/** The games of the generation `tick`. Players sit in a random ring, and each challenges those next after it. */
export function fixturesOf({ seed, tick, width, params: { population, challenges } }: GomokuSetup): Fixture[] {
  const seating = diceOf(streamOf(seed, tick, Purpose.seating));
  const openings = diceOf(streamOf(seed, tick, Purpose.openings));
  const ring: number[] = [];
  for (let player = 0; player < population; player++) ring.splice(seating(player + 1), 0, player);
  const fixtures: Fixture[] = [];
  for (let round = 0; round < challenges; round++) {
    ring.forEach((one, seat) => {
      const other = ring[(seat + 1 + (round % (population - 1))) % population];
      const { opening, tieKey } = drawStart(openings, width, 'selection');
      fixtures.push({ opening, tieKey, black: one, white: other }, { opening, tieKey, black: other, white: one });
    });
  }
  return fixtures;
}

export function playTournament(arena: Arena, tables: readonly Table[], fixtures: readonly Fixture[]): Player[] {
  // Each player's games, counted by the half points that they brought.
  const counts = tables.map(() => [0, 0, 0]);
  arena.playAll(tables, fixtures).forEach((halfPoints, game) => {
    counts[fixtures[game].black][halfPoints]++;
    counts[fixtures[game].white][2 - halfPoints]++;
  });
  return counts.map(([losses, draws, wins], player) => ({ table: tables[player], wins, draws, losses }));
}
