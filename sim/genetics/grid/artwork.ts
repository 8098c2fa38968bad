// What the close-ups of the worlds on the grid share. A tint turns the greys into a creature's colour.
import { circle, type Drawing } from '../../core/drawing.ts';

export const BRIGHT = '#fff';
export const MID = '#d4d4d4';
export const DIM = '#9a9a9a';
export const DARK = '#3c3c3c';

export const WALL: Drawing = [
  { path: 'M-50 -50h100v100h-100z', colour: DIM },
  { path: 'M-43 -43h86v86h-86z', colour: MID },
];

export const FLASH: Drawing = [
  {
    path: 'M0 -48L10 -20L36 -32L22 -6L48 6L20 13L26 42L2 22L-18 44L-17 15L-48 10L-22 -6L-36 -34L-9 -21z',
    colour: '#ff5a4a',
  },
  { path: circle(13), colour: '#fff6dc' },
];
