// A person's game in words.
import { type Colour, colourToMove, type GameView, opponentName } from '../../../sim/worlds/gomoku/messages.ts';
import { capitalised } from '../../format.ts';

export function namesOf({ opponent, colour }: GameView): Record<Colour, string> {
  if (opponent === 'person') return { black: 'Black', white: 'White' };
  const other = capitalised(opponentName(opponent).replace('the ', ''));
  return colour === 'black' ? { black: 'You', white: other } : { black: other, white: 'You' };
}

export function headlineOf({ moves, opponent, colour, outcome, awaitsAnswer }: GameView): string {
  if (outcome?.winner === 'draw') return 'A draw: the board is full';
  if (opponent === 'person')
    return outcome ? `${capitalised(outcome.winner)} wins` : `${capitalised(colourToMove(moves))} to move`;
  if (outcome) return outcome.winner === colour ? 'You win' : `${capitalised(opponentName(opponent))} wins`;
  return awaitsAnswer ? 'Your opponent is to move' : 'Your move';
}
