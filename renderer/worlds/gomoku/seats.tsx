import type { JSX } from 'preact';
import { COLOURS, type Colour, type GameResult } from '../../../sim/worlds/gomoku/messages.ts';
import { StoneIcon } from './board.tsx';

interface SeatsProps {
  readonly names: Readonly<Record<Colour, string>>;
  readonly toMove: Colour;
  readonly outcome: GameResult | null;
}

/** Who has which colour, and whose turn it is or who has won. */
export function Seats({ names, toMove, outcome }: SeatsProps): JSX.Element {
  const resultOf = (colour: Colour): string => {
    if (!outcome) return '';
    return outcome.winner === 'draw' ? 'Draw' : outcome.winner === colour ? 'Won' : 'Lost';
  };
  return (
    <ul class="seats">
      {COLOURS.map((colour) => (
        <li key={colour} class="floating" aria-current={colour === (outcome?.winner ?? toMove)}>
          <StoneIcon colour={colour} />
          <span class="help">{resultOf(colour)}</span>
          <b>{names[colour]}</b>
        </li>
      ))}
    </ul>
  );
}
