import { chance, fixed, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';
import type { Setup } from '../../core/world.ts';
import { MOST_GAMES, MOST_TABLES } from './layout.ts';

export const SIDES: readonly number[] = [15, 19];
export const FEWEST_PLAYERS = 4;
const MOST_CHALLENGES: number = MOST_GAMES / MOST_TABLES / 2;
/** For each challenge that a player makes it also meets one, and both are two games. */
export const GAMES_PER_CHALLENGE = 4;
export const MOST_GAMES_EACH: number = GAMES_PER_CHALLENGE * MOST_CHALLENGES;

// biome-ignore format: a table reads best with a row to each entry.
export const GOMOKU_PARAMS = {
  challenges: whole(12, 1, MOST_CHALLENGES, ['Selection', 'Challenges', 'How many others each player challenges in a generation. A challenge is two games from one opening, one with each colour.']),
  breeders: chance(0.2, ['Selection', 'Share that breeds', 'The share of the players, from the top of the ranking, that become parents. At 1 there is no selection.']),

  crossoverRate: chance(0.9, ['Breeding', 'Crossover rate', 'The chance that a child has two parents, and takes each score from around theirs.']),
  mutationRate: chance(0.05, ['Breeding', 'Mutation rate', 'The chance that each of a child’s scores is changed.']),
  mutationStep: whole(8, 1, 100, ['Breeding', 'Mutation step', 'The most by which a mutation moves a score. Small moves are likelier than large ones.']),

  population: fixed(whole(256, FEWEST_PLAYERS, MOST_TABLES, ['Selection', 'Players', 'How many players there are in each generation.'])),
} as const satisfies ParamTable;

export type GomokuParams = ParamsOf<typeof GOMOKU_PARAMS>;

export interface GomokuSetup extends Setup {
  readonly params: GomokuParams;
}
