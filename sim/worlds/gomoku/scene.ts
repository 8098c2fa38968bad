// The lists in a five-in-a-row scene.
import * as z from 'zod/mini';
import { InputError, knownName, quoted } from '../../core/errors.ts';
import { entry, isRecord, readList, wholeNumber, wholeNumbers } from '../../core/scene-lists.ts';
import { TICKS } from '../../core/setup.ts';
import type { Contents, Point } from '../../core/world.ts';
import { randomTable } from './breeding.ts';
import { MOST_TABLES } from './layout.ts';
import { type Champion, COLOURS, type Game, type Opponent } from './messages.ts';
import { FEWEST_PLAYERS, type GomokuSetup, MOST_GAMES_EACH } from './params.ts';
import { checkMoves, pointOf } from './rules.ts';
import { SHAPES } from './shapes.ts';
import { listed, TOP_SCORE, tableOf } from './table.ts';
import { newcomer, type Player } from './tournament.ts';

const SCORES: z.ZodMiniType<number[]> = wholeNumbers(0, TOP_SCORE, SHAPES.length).check(
  z.refine((scores) => scores.length === SHAPES.length, {
    error: ` must have ${SHAPES.length} scores, one for each shape.`,
  }),
);
export const TABLE_FIELDS = { attack: SCORES, defence: SCORES } as const;

const COUNT = z.optional(wholeNumber(0, MOST_GAMES_EACH));
const PLAYER = entry({ ...TABLE_FIELDS, wins: COUNT, draws: COUNT, losses: COUNT });
export const CHAMPION: z.ZodMiniType<Champion> = entry({ generation: wholeNumber(0, TICKS.max), ...TABLE_FIELDS });

/** Without a list, their tables are random. */
export function readPlayers(setup: GomokuSetup, { players }: Contents): Player[] {
  if (players === undefined)
    return Array.from({ length: setup.params.population }, (_, player) => newcomer(randomTable(setup, player)));
  if (Array.isArray(players) && (players.length < FEWEST_PLAYERS || players.length > MOST_TABLES))
    throw new InputError(`players must list from ${FEWEST_PLAYERS} to ${MOST_TABLES} players, not ${players.length}.`);
  return readList('players', players, PLAYER).map(({ wins = 0, draws = 0, losses = 0, ...table }) => ({
    table: tableOf(table),
    wins,
    draws,
    losses,
  }));
}

/** One at a time, so that the first fault is the one that is named, however long the list. */
function* pointsIn(moves: unknown): Generator<Point> {
  if (!Array.isArray(moves))
    throw new InputError(`moves must be a list, as in [[7, 7], [8, 8]], not ${quoted(moves)}.`);
  for (const [index, move] of moves.entries()) {
    const start = `Move ${index + 1} must be two whole numbers, as in [7, 7], not`;
    if (!Array.isArray(move)) throw new InputError(`${start} ${quoted(move)}.`);
    if (move.length !== 2) throw new InputError(`${start} a list of ${move.length}.`);
    if (!move.every(Number.isInteger)) throw new InputError(`${start} [${move.map(quoted).join(', ')}].`);
    yield { x: move[0], y: move[1] };
  }
}

function readWord<Word extends string>(name: string, given: unknown, words: readonly Word[]): Word {
  if (typeof given !== 'string') throw new InputError(`${name} must be ${words.join(' or ')}, not ${quoted(given)}.`);
  return knownName(name, given, words);
}

function readOpponent(given: unknown): Opponent {
  if (!isRecord(given)) return readWord('opponent', given, ['classic', 'person']);
  try {
    return readList('opponent', [given], CHAMPION)[0];
  } catch (error) {
    // It is checked as a list of one, which the file does not have.
    if (error instanceof InputError) error.message = error.message.replace('opponent[0]', 'opponent');
    throw error;
  }
}

export const readGame = (side: number, { moves = [], opponent = 'classic', colour = 'black' }: Contents): Game => ({
  moves: checkMoves(pointsIn(moves), side),
  opponent: readOpponent(opponent),
  colour: readWord('colour', colour, COLOURS),
});

export const contentsOf = (side: number, players: readonly Player[], { moves, opponent, colour }: Game): Contents => ({
  moves: moves.map((cell) => pointOf(cell, side)).map(({ x, y }) => [x, y]),
  opponent,
  colour,
  players: players.map(({ table, ...record }) => ({ ...listed(table), ...record })),
});
