// What a stone makes along one line. Only the four cells on either side of it can matter.

export interface ShapeSpec {
  readonly name: string;
  readonly label: string;
  /** An example: x is a stone, o is the opponent's, and a dot is empty. */
  readonly example: string;
}

/** In the order of a table of scores. After the five, each shape is followed by the same with a gap. */
export const SHAPES = [
  { name: 'five', label: 'Five', example: 'xxxxx' },
  { name: 'openFour', label: 'Open four', example: '.xxxx.' },
  { name: 'gappedOpenFour', label: 'Open four, gapped', example: 'x.xxx.x' },
  { name: 'rushFour', label: 'Rush four', example: 'oxxxx.' },
  { name: 'gappedRushFour', label: 'Rush four, gapped', example: 'xx.xx' },
  { name: 'openThree', label: 'Open three', example: '.xxx..' },
  { name: 'jumpThree', label: 'Jump three', example: '.xx.x.' },
  { name: 'sleepingThree', label: 'Sleeping three', example: 'oxxx..' },
  { name: 'gappedSleepingThree', label: 'Sleeping three, gapped', example: 'oxx.x.' },
  { name: 'openTwo', label: 'Open two', example: '..xx..' },
  { name: 'gappedOpenTwo', label: 'Open two, gapped', example: '.x.x..' },
  { name: 'sleepingTwo', label: 'Sleeping two', example: 'oxx...' },
  { name: 'gappedSleepingTwo', label: 'Sleeping two, gapped', example: 'ox.x..' },
] as const satisfies readonly ShapeSpec[];

export type ShapeName = (typeof SHAPES)[number]['name'];

const NO_SHAPE: number = SHAPES.length;

const FIVE = 0;
const OPEN_FOUR = 1;
const RUSH_FOUR = 3;
const OPEN_THREE = 5;
const SLEEPING_THREE = 7;
const OPEN_TWO = 9;
const SLEEPING_TWO = 11;

/** A shape is named for the best that one more stone can make of it. */
const ONE_SHORT_OF: Readonly<Record<number, number>> = {
  [OPEN_FOUR]: OPEN_THREE,
  [RUSH_FOUR]: SLEEPING_THREE,
  [OPEN_THREE]: OPEN_TWO,
  [SLEEPING_THREE]: SLEEPING_TWO,
};

const stonesIn = (shape: number): number => (shape <= RUSH_FOUR ? 4 : shape <= SLEEPING_THREE ? 3 : 2);

// The eight neighbours are the bits of a byte, in their order along the line. The stone lies between bits 3 and 4.
function runThrough(own: number): number {
  let run = 1;
  for (let bit = 0b1_0000; own & bit; bit <<= 1) run++;
  for (let bit = 0b1000; own & bit; bit >>= 1) run++;
  return run;
}

/** `fuller` has the shapes of all lines with one more stone, with gaps not told apart. */
function plainShape(own: number, blocked: number, fuller: Uint8Array): number {
  if (runThrough(own) >= 5) return FIVE;
  let fives = 0;
  let best = NO_SHAPE;
  for (let bit = 1; bit < 256; bit <<= 1) {
    if ((own | blocked) & bit) continue;
    best = Math.min(best, fuller[own | bit]);
    if (fuller[own | bit] === FIVE) fives++;
  }
  if (fives > 0) return fives > 1 ? OPEN_FOUR : RUSH_FOUR;
  return ONE_SHORT_OF[best] ?? NO_SHAPE;
}

function makeLineShapes(): Uint8Array {
  const shapes = new Uint8Array(1 << 16);
  const plain = new Uint8Array(256);
  for (let blocked = 0; blocked < 256; blocked++) {
    for (let own = 255; own >= 0; own--) {
      if (own & blocked) continue;
      const shape = plainShape(own, blocked, plain);
      plain[own] = shape;
      const hasGap = shape !== FIVE && shape !== NO_SHAPE && runThrough(own) < stonesIn(shape);
      const told = hasGap ? shape + 1 : shape;
      // Any of the blocked cells may be beyond the edge.
      for (let edge = blocked; ; edge = (edge - 1) & blocked) {
        shapes[own | edge | (blocked << 8)] |= told;
        shapes[blocked | ((own | edge) << 8)] |= told << 4;
        if (edge === 0) break;
      }
    }
  }
  return shapes;
}

let made: Uint8Array | undefined;

/**
 * By a line's neighbours: black's in the low byte, white's in the high one, and those beyond the edge in both.
 * An entry has the shape that a black stone would make in its low four bits, and white's in the high four.
 */
export function lineShapes(): Uint8Array {
  made ??= makeLineShapes();
  return made;
}
