// The shapes of the close-up, in greys that a tint turns into a creature's colour.
// An animal faces up, and an organ points up, away from its head.

import { circle, type Drawing } from '../../core/drawing.ts';
import { BRIGHT, DARK, DIM, MID, WALL } from '../../genetics/grid/artwork.ts';
import type { Shape } from './things.ts';

const OUTLINE = '#161616';

const GRAZER_BODY = 'M0 -20C20 -20 27 -4 27 14C27 34 15 45 0 45C-15 45 -27 34 -27 14C-27 -4 -20 -20 0 -20z';
const GRAZER_HEAD = 'M0 -46C8 -46 14 -35 14 -25C14 -16 8 -11 0 -11C-8 -11 -14 -16 -14 -25C-14 -35 -8 -46 0 -46z';
const GRAZER_EARS = 'M10 -27Q22 -36 32 -28Q22 -17 10 -21zM-10 -27Q-22 -36 -32 -28Q-22 -17 -10 -21z';
const HUNTER_BODY =
  'M0 -16C10 -16 12 -8 11 0C10 6 12 10 11 15C10 22 5 24 0 24C-5 24 -10 22 -11 15C-12 10 -10 6 -11 0C-12 -8 -10 -16 0 -16z';
const HUNTER_TAIL = 'M-2 20C-7 32 -2 45 13 46C7 40 10 28 3 20z';
const HUNTER_PAWS = 'M-9 14L-14 21M9 14L14 21';
const HUNTER_HEAD =
  'M0 -47Q3 -47 5 -40Q17 -30 17 -21L21 -6L8 -13Q0 -10 -8 -13L-21 -6L-17 -21Q-17 -30 -5 -40Q-3 -47 0 -47z';

export const DRAWINGS: Readonly<Record<Shape, Drawing>> = {
  leaf: [
    { path: 'M0 30C-38 16 -28 -24 0 -46C28 -24 38 16 0 30z', colour: BRIGHT },
    { path: 'M0 -46C28 -24 38 16 0 30z', colour: MID },
    { path: 'M0 47V0', colour: '#bbb', width: 4 },
  ],
  muscle: [
    { path: 'M0 47V20', colour: DIM, width: 6 },
    { path: 'M-19 -10a19 19 0 0 1 38 0v18a19 19 0 0 1 -38 0z', colour: BRIGHT },
    { path: 'M-9 -3L0 -12L9 -3M-9 12L0 3L9 12', colour: DARK, width: 5 },
  ],
  spike: [
    { path: 'M0 -46Q3 14 17 40Q0 52 -17 40Q-3 14 0 -46z', colour: BRIGHT },
    { path: 'M0 -46Q3 14 17 40Q8 46 0 46z', colour: DIM },
  ],
  grass: [
    {
      path: 'M-9 30Q-16 0 -42 -14Q-14 -10 -2 18Q-10 -14 -18 -38Q2 -18 3 14Q6 -20 22 -40Q14 -10 9 18Q20 -4 43 -8Q18 6 11 30z',
      colour: BRIGHT,
    },
  ],
  wood: [
    { path: 'M0 42V6L-26 -20M0 6L24 -18V-40', colour: MID, width: 14 },
    { path: circle(12, 0, 6), colour: BRIGHT },
  ],
  grazer: [
    { path: GRAZER_BODY + GRAZER_HEAD + GRAZER_EARS, colour: OUTLINE, width: 7 },
    { path: GRAZER_BODY, colour: BRIGHT },
    { path: GRAZER_EARS, colour: MID },
    { path: GRAZER_HEAD, colour: DIM, width: 5 },
    { path: GRAZER_HEAD, colour: MID },
    { path: circle(3, -7, -31) + circle(3, 7, -31), colour: OUTLINE },
  ],
  hunter: [
    { path: HUNTER_PAWS, colour: OUTLINE, width: 11 },
    { path: HUNTER_BODY + HUNTER_TAIL + HUNTER_HEAD, colour: OUTLINE, width: 5 },
    { path: HUNTER_PAWS, colour: MID, width: 6 },
    { path: HUNTER_TAIL, colour: BRIGHT },
    { path: HUNTER_BODY, colour: MID },
    { path: HUNTER_HEAD, colour: DIM, width: 3 },
    { path: HUNTER_HEAD, colour: BRIGHT },
    { path: 'M-9 -25L-5 -29M9 -25L5 -29M0 -46V-44', colour: OUTLINE, width: 3 },
  ],
  wall: WALL,
  carrion: [
    { path: 'M-20 20L20 -20', colour: MID, width: 11 },
    { path: circle(8, -28, 17) + circle(8, -17, 28) + circle(8, 28, -17) + circle(8, 17, -28), colour: MID },
  ],
};

/** The root of a body. */
export const KNOT: Drawing = [{ path: circle(48), colour: BRIGHT }];

/** In cells, for a stem that bears 1, 2, 4, 8, and 16 heads or more. */
const STEM_WIDTHS: readonly number[] = [0.1, 0.14, 0.19, 0.25, 0.32];

const stemLength = (direction: number): number => (direction % 2 ? Math.SQRT2 : 1);
/** In cells: the size of a stem's drawing, with room for its round ends. */
export const stemSpan = (direction: number): number => stemLength(direction) + Math.max(...STEM_WIDTHS);

/** For straight and for diagonal stems, by width. */
export const STEMS: readonly (readonly Drawing[])[] = [0, 1].map((direction) => {
  const unit = 100 / stemSpan(direction);
  const half = (unit * stemLength(direction)) / 2;
  return STEM_WIDTHS.map((width) => [{ path: `M0 ${-half}V${half}`, colour: BRIGHT, width: unit * width }]);
});
