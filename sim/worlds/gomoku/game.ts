// A person's game. It shares the world with the population, and neither reads the other.
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { draw, streamOf } from '../../core/random.ts';
import type { Arena } from './arena.ts';
import { Purpose } from './chance.ts';
import { CLASSIC } from './classic.ts';
import {
  COLOURS,
  cellName,
  colourToMove,
  type Game,
  type GameView,
  type GomokuMessages,
  type ListedTable,
  opponentName,
} from './messages.ts';
import { checkMove, outcomeOf } from './rules.ts';
import { CHAMPION } from './scene.ts';
import { type Table, tableOf } from './table.ts';

const ACTION: z.ZodMiniType<GomokuMessages['action']> = z.union([
  z.strictObject({
    do: z.literal('start'),
    opponent: z.union([z.enum(['classic', 'person']), CHAMPION]),
    colour: z.enum(COLOURS),
  }),
  z.strictObject({ do: z.literal('move'), at: z.strictObject({ x: z.int(), y: z.int() }) }),
  z.strictObject({ do: z.enum(['answer', 'undo']) }),
]);

export const tableFor = (player: 'classic' | ListedTable): Table => (player === 'classic' ? CLASSIC : tableOf(player));

/** How many moves are left after an undo: it goes back to the person's last turn. Below 0 if there was none. */
function keptByUndo({ moves, opponent, colour }: Game): number {
  return moves.length - (opponent !== 'person' && colourToMove(moves) === colour ? 2 : 1);
}

interface Change {
  readonly game: Game;
  readonly text: string;
  /** Whether it is another game than the one before. */
  readonly isNew?: boolean;
}

export class Referee {
  private readonly tieKey: number;

  constructor(
    private readonly arena: Arena,
    seed: number,
  ) {
    this.tieKey = draw(streamOf(seed, 0, Purpose.ties), 0);
  }

  /** The game must not be over. */
  reply(player: 'classic' | ListedTable, moves: readonly number[]): number {
    return this.arena.reply(tableFor(player), moves, this.tieKey);
  }

  view(game: Game): GameView {
    const outcome = outcomeOf(game.moves, this.arena.side);
    const awaitsAnswer = !outcome && game.opponent !== 'person' && colourToMove(game.moves) !== game.colour;
    return { ...game, outcome, canUndo: keptByUndo(game) >= 0, awaitsAnswer };
  }

  /** What an action would make of a game. A move and its answer are one change. */
  after(game: Game, json: unknown): Change {
    const { data: action } = ACTION.safeParse(json);
    if (!action) throw new InputError('A game can be started, and a move made or taken back, and no more.');
    const { awaitsAnswer, canUndo } = this.view(game);
    switch (action.do) {
      case 'start': {
        const { opponent, colour } = action;
        const text = `Started a game against ${opponentName(opponent)}${opponent === 'person' ? '' : `, as ${colour}`}`;
        return { game: this.answered({ moves: [], opponent, colour }), text, isNew: true };
      }
      case 'undo': {
        if (!canUndo) throw new InputError('There is no move to take back.');
        const kept = keptByUndo(game);
        const text = `Took back ${this.named(game.moves.slice(kept)).join(' and ')}`;
        return { game: { ...game, moves: game.moves.slice(0, kept) }, text };
      }
      case 'answer':
        if (!awaitsAnswer) throw new InputError('It is not the opponent’s turn.');
        return this.told(game, this.answered(game));
      case 'move': {
        if (awaitsAnswer) throw new InputError(`Move ${game.moves.length + 1} is the opponent’s.`);
        const moves = [...game.moves, checkMove(game.moves, action.at, this.arena.side)];
        return this.told(game, this.answered({ ...game, moves }));
      }
    }
  }

  private answered(game: Game): Game {
    if (game.opponent === 'person' || !this.view(game).awaitsAnswer) return game;
    return { ...game, moves: [...game.moves, this.reply(game.opponent, game.moves)] };
  }

  private told(before: Game, game: Game): Change {
    const first = before.moves.length;
    const moves = this.named(game.moves.slice(first)).map((name, index) => `${COLOURS[(first + index) % 2]} ${name}`);
    const winner = outcomeOf(game.moves, this.arena.side)?.winner;
    const end = winner ? `: ${winner === 'draw' ? 'a draw' : `${winner} wins`}` : '';
    return { game, text: `Played ${moves.join(', ')}${end}` };
  }

  private named(cells: readonly number[]): string[] {
    return cells.map((cell) => cellName(cell, this.arena.side));
  }
}
