// The shapes of the close-up, in greys that a tint turns into a bot's colour.
// An organ points up, away from its head.

import { circle, type Drawing } from '../../core/drawing.ts';
import { BRIGHT, DARK, DIM, FLASH, MID, WALL } from '../../genetics/grid/artwork.ts';
import type { Shape } from './things.ts';

/** The core's area shows the energy. */
export const head = (fullness: number): Drawing => [
  { path: circle(41), colour: DARK },
  { path: circle(41), colour: MID, width: 7 },
  { path: circle(6 + 26 * Math.sqrt(fullness)), colour: BRIGHT },
];

export const DRAWINGS: Readonly<Record<Shape | 'stalk' | 'longStalk' | 'flash', Drawing>> = {
  head: head(0.4),
  food: [{ path: circle(14, -12, 9) + circle(10, 16, 10) + circle(11, 4, -16), colour: '#8c8260' }],
  wall: WALL,
  idle: [{ path: circle(17), colour: MID }],
  leaf: [
    { path: 'M0 34C-44 16 -30 -24 0 -44C30 -24 44 16 0 34z', colour: BRIGHT },
    { path: 'M0 30V-20M0 14L-13 0M0 2L12 -11', colour: DARK, width: 4 },
  ],
  muscle: [
    { path: 'M-24 -12a24 24 0 0 1 48 0v24a24 24 0 0 1 -48 0z', colour: BRIGHT },
    { path: 'M-13 -2L0 -15L13 -2M-13 16L0 3L13 16', colour: DARK, width: 6 },
  ],
  jaw: [{ path: 'M0 6L-8 -10L-17 -12L-16 -36A36 36 0 1 0 16 -36L17 -12L8 -10z', colour: BRIGHT }],
  spike: [
    { path: 'M0 -48L21 20Q0 38 -21 20z', colour: BRIGHT },
    { path: 'M0 -48L21 20Q10 29 0 29z', colour: DIM },
  ],
  stalk: [{ path: 'M0 -50V50', colour: DIM, width: 13 }],
  // Drawn √2 cells long, for a diagonal.
  longStalk: [{ path: 'M0 -50V50', colour: DIM, width: 9 }],
  flash: FLASH,
};
