// The shapes of the close-up, in greys that a tint turns into a creature's colour.
// An animal faces up, and an organ points up, away from its head.
import { circle } from '../../stage/drawings.ts';
import type { Drawing } from '../../ui/drawing.tsx';

const BRIGHT = '#fff';
const MID = '#d4d4d4';
const DIM = '#9a9a9a';
const DARK = '#3c3c3c';
const OUTLINE = '#161616';

const GRAZER_BODY = 'M0 -20C20 -20 27 -4 27 14C27 34 15 45 0 45C-15 45 -27 34 -27 14C-27 -4 -20 -20 0 -20z';
const GRAZER_HEAD = 'M0 -46C8 -46 14 -35 14 -25C14 -16 8 -11 0 -11C-8 -11 -14 -16 -14 -25C-14 -35 -8 -46 0 -46z';
const GRAZER_EARS = 'M10 -27Q22 -36 32 -28Q22 -17 10 -21zM-10 -27Q-22 -36 -32 -28Q-22 -17 -10 -21z';
const HUNTER_BODY =
  'M0 -18C14 -18 17 -4 15 8C14 18 8 22 4 25C13 32 9 42 -3 47C-2 40 -9 34 -4 25C-8 22 -14 18 -15 8C-17 -4 -14 -18 0 -18z';
const HUNTER_HEAD = 'M0 -47L14 -28L24 -7L8 -13Q0 -9 -8 -13L-24 -7L-14 -28z';

type Name = 'leaf' | 'muscle' | 'spike' | 'grass' | 'wood' | 'grazer' | 'hunter' | 'carrion';

export const DRAWINGS: Readonly<Record<Name, Drawing>> = {
  leaf: [
    { path: 'M0 30C-38 16 -28 -24 0 -46C28 -24 38 16 0 30z', colour: BRIGHT },
    { path: 'M0 -46C28 -24 38 16 0 30z', colour: MID },
    { path: 'M0 47V-14', colour: DIM, width: 4 },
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
    { path: HUNTER_BODY + HUNTER_HEAD, colour: OUTLINE, width: 7 },
    { path: HUNTER_BODY, colour: MID },
    { path: HUNTER_HEAD, colour: BRIGHT },
    { path: 'M-9 -25L-5 -29M9 -25L5 -29', colour: OUTLINE, width: 4 },
  ],
  carrion: [
    { path: 'M-20 20L20 -20', colour: MID, width: 11 },
    { path: circle(8, -28, 17) + circle(8, -17, 28) + circle(8, 28, -17) + circle(8, 17, -28), colour: MID },
  ],
};
