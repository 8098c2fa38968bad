// The tables from which the kernel seeks. layout.ts describes them.
import { DIRECTIONS } from '../../genetics/genome.ts';
import { STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import * as L from './layout.ts';
import { MAX_SIGHT, SEEK_OPERANDS } from './rules.ts';
import { TRADES, type Trade } from './traits.ts';

type Test = readonly [mask: number, kind: number];
type Quarry = readonly [cells: Test, food: Test, organs: Test];

const NEVER: Test = [0, 1];
const HARD_ORGANS: Test = [L.SOFT, L.ORGAN];

const NOTHING: Quarry = [NEVER, NEVER, NEVER];
const SOFT_PARTS: Quarry = [[L.SOFT, L.SOFT], NEVER, NEVER];
const PLANTS: Quarry = [[L.PLANT_MASK, L.HEAD], NEVER, [L.ORGAN, L.ORGAN]];
const GRAZERS: Quarry = [[0xff, L.GRAZER], NEVER, HARD_ORGANS];
const HUNTERS: Quarry = [[0xff, L.HUNTER], NEVER, HARD_ORGANS];
const MEAT: Quarry = [[0xff, L.GRAZER], [L.FOOD, L.FOOD], HARD_ORGANS];

/** By operand: a meal twice, a threat, and its own trade. */
const QUARRIES: Readonly<Record<Trade, readonly Quarry[]>> = {
  plant: [NOTHING, NOTHING, GRAZERS, PLANTS],
  grazer: [SOFT_PARTS, SOFT_PARTS, HUNTERS, GRAZERS],
  hunter: [MEAT, MEAT, NOTHING, HUNTERS],
};

const NO_LANE = 0xff;
const LOWEST_SIGNED = 0x80;

export function writeSeekTables(bytes: Uint8Array): void {
  for (const [number, trade] of TRADES.entries()) {
    for (const [operand, quarry] of QUARRIES[trade].entries())
      bytes.set(quarry.flat(), L.HEADER.QUARRIES + (number * SEEK_OPERANDS + operand) * L.QUARRY.BYTES);
  }

  const lanesOf = (ring: number): number => L.HEADER.RING_LANES + ring * L.RING_LANES.BYTES;
  bytes.fill(NO_LANE, lanesOf(0), lanesOf(MAX_SIGHT));
  for (let ring = 0; ring < MAX_SIGHT; ring++) {
    // Two rings share a vector, and take their cells from the head's own row with the first one's swizzle.
    const half = ring % 2;
    const byRow = [
      lanesOf(ring) + L.RING_LANES.NORTH,
      lanesOf(ring - half) + L.RING_LANES.LEVEL,
      lanesOf(ring) + L.RING_LANES.SOUTH,
    ];
    for (let direction = 0; direction < DIRECTIONS; direction++)
      bytes[byRow[1 + STEP_Y[direction]] + half * DIRECTIONS + direction] = MAX_SIGHT + (ring + 1) * STEP_X[direction];
  }

  bytes[L.HEADER.WALL_TO_LOWEST] = LOWEST_SIGNED - L.WALL;
  bytes[L.HEADER.PAST_WATER] = LOWEST_SIGNED - L.WALL + L.WATER + 1;
}
