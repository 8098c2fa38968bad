// Short random openings. A quarter of all that there are is set aside for measuring, and selection draws from the rest.
import { mix } from '../../core/random.ts';
import type { Start } from './arena.ts';
import type { Dice } from './chance.ts';
import { OPENING_STONES } from './layout.ts';

/** The side of the square in the middle of the board where the stones fall. */
const PATCH = 7;

/** It goes by the distances between the stones, so an opening stays set aside when shifted, turned or mirrored. */
function isSetAside(opening: readonly number[], side: number): boolean {
  let spread = 0;
  for (const one of opening) {
    for (const other of opening) {
      const across = (one % side) - (other % side);
      const down = Math.floor(one / side) - Math.floor(other / side);
      spread += mix(across * across + down * down);
    }
  }
  return (mix(spread) & 3) === 0;
}

export function drawStart(dice: Dice, side: number, use: 'selection' | 'measuring'): Start {
  const corner = (side - PATCH) / 2;
  for (;;) {
    const opening: number[] = [];
    while (opening.length < OPENING_STONES) {
      const cell = (corner + dice(PATCH)) * side + corner + dice(PATCH);
      if (!opening.includes(cell)) opening.push(cell);
    }
    if (isSetAside(opening, side) === (use === 'measuring')) return { opening, tieKey: dice(0x8000_0000) };
  }
}
