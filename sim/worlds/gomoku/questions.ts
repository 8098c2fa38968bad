// What the window is shown of the games. Nothing here changes a world.
import * as z from 'zod/mini';
import type { Answers } from '../../core/questions.ts';
import { NATURAL } from '../../core/scene-lists.ts';
import type { Arena } from './arena.ts';
import { type Referee, tableFor } from './game.ts';
import type { Contestant, GameResult, GomokuMessages, Match } from './messages.ts';
import { GAMES_PER_CHALLENGE, type GomokuSetup } from './params.ts';
import { checkMoves, outcomeOf, pointOf } from './rules.ts';
import { TABLE_FIELDS } from './scene.ts';
import type { State } from './snapshot.ts';
import { listed, type Table } from './table.ts';
import { tallyWith } from './tally.ts';
import { fixturesOf, gamesOf, havePlayed, type Player, ranked } from './tournament.ts';

export function answersOf(
  arena: Arena,
  referee: Referee,
  setup: GomokuSetup,
  { game, players, tally }: State,
): Answers<GomokuMessages['questions']> {
  return {
    game: { args: z.object({}), answer: () => ({ ...referee.view(game), tally: tallyWith(tally, game, arena.side) }) },
    heat: {
      args: z.object({ moves: z.array(NATURAL), player: z.union([z.literal('classic'), z.object(TABLE_FIELDS)]) }),
      answer: ({ moves, player }) => {
        const points = moves.map((cell) => pointOf(cell, arena.side));
        return heatOf(arena, tableFor(player), checkMoves(points, arena.side));
      },
    },
    match: {
      args: z.object({ index: NATURAL, ofChampion: z.boolean() }),
      answer: (args) => matchOf(arena, setup, players, args),
    },
  };
}

/** Worth spans many powers of two, so heat goes by the doublings between the least and the best, squared. */
export function heatOf(arena: Arena, table: Table, moves: readonly number[]): number[] {
  const worth = Array.from(arena.worth(table, moves));
  const best = Math.max(...worth);
  const floor = Math.min(...worth.filter((each) => each > 0)) / 2;
  return worth.map((each) => (each > 0 ? (Math.log2(each / floor) / Math.log2(best / floor)) ** 2 : 0));
}

/** Plays one of the generation's games again. Their results alone were kept. */
export function matchOf(
  arena: Arena,
  setup: GomokuSetup,
  players: readonly Player[],
  { index, ofChampion }: { readonly index: number; readonly ofChampion: boolean },
): Match | null {
  if (!havePlayed(players)) return null;
  const ranking = ranked(players);
  // The parameter may have been changed since they played.
  const challenges = Math.ceil(gamesOf(ranking[0]) / GAMES_PER_CHALLENGE) || 1;
  const fixtures = fixturesOf({ ...setup, params: { ...setup.params, challenges } }).filter(
    ({ black, white }) => [players[black], players[white]].includes(ranking[0]) === ofChampion,
  );
  const fixture = fixtures[index % fixtures.length];
  const black = players[fixture.black];
  const white = players[fixture.white];
  const moves = arena.playOut(black.table, white.table, fixture);
  const contestant = (player: Player): Contestant => ({
    ...player,
    rank: ranking.indexOf(player) + 1,
    table: listed(player.table),
  });
  return {
    generation: setup.tick,
    black: contestant(black),
    white: contestant(white),
    moves,
    outcome: outcomeOf(moves, arena.side) as GameResult,
  };
}
