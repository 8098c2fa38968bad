// Arrows point up. A stone is grey, for a tint to colour.
import { circle } from '../../stage/drawings.ts';
import type { Drawing } from '../../ui/drawing.tsx';

export const LINE_COLOUR = '#fff3c4';
const INK = '#0a0d14';

const SHADES = 42;

/** Ever smaller and brighter discs, each a little nearer the light. */
export const STONE: Drawing = [
  { path: circle(44, 2, 4), colour: '#00000038' },
  ...Array.from({ length: SHADES }, (_, step) => {
    const level = Math.round(165 + 90 * Math.sqrt(step / (SHADES - 1)));
    return { path: circle(44 - 0.9 * step, -0.36 * step, -0.44 * step), colour: `rgb(${level} ${level} ${level})` };
  }),
];

const outlined = (path: string, colour: string): Drawing => [
  { path, colour: INK, width: 24 },
  { path, colour, width: 11 },
];

export const ARROW: Drawing = outlined('M0 36V-34M-22 -12L0 -35L22 -12', '#ffffff');
export const CROSS: Drawing = [
  { path: circle(46), colour: INK },
  { path: 'M-20 -20L20 20M20 -20L-20 20', colour: '#ff6b6b', width: 17 },
];
export const SPARK: Drawing = [
  { path: 'M-44 0H44', colour: LINE_COLOUR, width: 12 },
  { path: circle(16), colour: LINE_COLOUR },
];
export const LANDING: Drawing = [{ path: circle(42), colour: '#ffffff', width: 4 }];
