// The ground, and how a new world makes its land from the seed. All of it is integer, so every machine makes the same.
import type { LayerTable } from '../../core/layers.ts';
import { draw, type Stream, streamAt, streamOf } from '../../core/random.ts';
import type { Size } from '../../core/world.ts';
import type { GridSetup } from './geometry.ts';
import { FOR_GROUND, FOR_LAKES } from './rules.ts';

export const EVEN_GROUND = 100;

/** Every world on the grid starts its table of layers with these. */
export const LAND_LAYERS = {
  ground: {
    label: 'Ground',
    help: 'The per cent of the sun that a cell gets.',
    min: 0,
    max: 200,
    unit: '% of the sun',
    off: EVEN_GROUND,
    colours: ['#14100c', '#6b5a38', '#f3e3a6'],
  },
} as const satisfies LayerTable;

/** Fractions have this many bits. */
const BITS = 12;
const ONE = 1 << BITS;
/** A field's values lie below this. */
const LEVELS = 1 << 16;
/** Sixteen slopes round the circle, as across and down, out of 16. */
const SLOPES: readonly number[] = [16, 15, 11, 6, 0, -6, -11, -15, -16, -15, -11, -6, 0, 6, 11, 15];

/** For each cell along one side: the lattice line before it, how far past that it lies, and the same eased. */
interface Axis {
  readonly lines: number;
  readonly line: Int32Array;
  readonly past: Int32Array;
  readonly eased: Int32Array;
}

/** A whole number of lattice lines fits the side, so the two ends join. */
function axisOf(length: number, spacing: number, shift: number): Axis {
  const lines = Math.max(1, Math.round(length / spacing));
  const along = Int32Array.from({ length }, (_, at) => Math.floor((at * lines * ONE) / length) + (shift % ONE));
  const past = along.map((at) => at % ONE);
  return {
    lines,
    line: along.map((at) => (at >> BITS) % lines),
    past,
    eased: past.map((at) => (((at * at) >> BITS) * (3 * ONE - 2 * at)) >> BITS),
  };
}

/** Adds gradient noise of at most 12 * ONE * `weight` / 16 either way. */
function addOctave(field: Uint16Array, { width, height }: Size, stream: Stream, spacing: number, weight: number): void {
  const across = axisOf(width, spacing, draw(stream, -1));
  const down = axisOf(height, spacing, draw(stream, -2));
  // Along a row, each lattice column gives a height where it is crossed, and a slope away from there.
  const heights = new Int32Array(across.lines + 1);
  const slopes = new Int32Array(across.lines + 1);
  for (let y = 0; y < height; y++) {
    const eased = down.eased[y];
    for (let column = 0; column <= across.lines; column++) {
      const angleAt = (row: number): number =>
        draw(stream, (row % down.lines) * across.lines + (column % across.lines)) % SLOPES.length;
      const above = angleAt(down.line[y]);
      const below = angleAt(down.line[y] + 1);
      const fromAbove = SLOPES[(above + 4) % SLOPES.length] * down.past[y];
      const fromBelow = SLOPES[(below + 4) % SLOPES.length] * (down.past[y] - ONE);
      heights[column] = fromAbove + (((fromBelow - fromAbove) * eased) >> BITS);
      slopes[column] = SLOPES[above] * ONE + (SLOPES[below] - SLOPES[above]) * eased;
    }
    for (let x = 0; x < width; x++) {
      const column = across.line[x];
      const fromLeft = heights[column] + ((slopes[column] * across.past[x]) >> BITS);
      const fromRight = heights[column + 1] + ((slopes[column + 1] * (across.past[x] - ONE)) >> BITS);
      field[y * width + x] += ((fromLeft + (((fromRight - fromLeft) * across.eased[x]) >> BITS)) * weight) >> 4;
    }
  }
}

/** Each octave has half the spacing of the one before. Their weights add up to ten at most, so that the sum fits. */
const OCTAVE_WEIGHTS: readonly number[] = [6, 3, 1];

/** A smooth random field with peaks about `scale` cells apart, in reading order. It joins at every edge. */
export function noiseField(size: Size, stream: Stream, scale: number): Uint16Array {
  const field = new Uint16Array(size.width * size.height).fill(LEVELS / 2);
  for (const [octave, weight] of OCTAVE_WEIGHTS.entries()) {
    addOctave(field, size, streamAt(stream, octave), Math.max(2, (scale * 3) >> (2 + octave)), weight);
  }
  return field;
}

/** By level: how many of the field's cells lie below it. */
function ranksIn(field: Uint16Array): Uint32Array {
  const ranks = new Uint32Array(LEVELS + 1);
  for (const level of field) ranks[level + 1]++;
  for (let level = 1; level <= LEVELS; level++) ranks[level] += ranks[level - 1];
  return ranks;
}

/** In reading order. It follows each cell's rank, so every value between the two ends is about as common. */
export function madeGround(setup: GridSetup): Uint8Array {
  const { relief, landScale } = setup.params;
  const field = noiseField(setup, streamOf(setup.seed, 0, FOR_GROUND), landScale);
  const grounds = ranksIn(field).map(
    (rank) => EVEN_GROUND - relief + Math.floor((rank * (2 * relief + 1)) / field.length),
  );
  return new Uint8Array(field.length).map((_, index) => grounds[field[index]]);
}

/** In reading order: 1 for a cell under water. */
export function madeLakes(setup: GridSetup): Uint8Array {
  const { lakes, landScale } = setup.params;
  const field = noiseField(setup, streamOf(setup.seed, 0, FOR_LAKES), landScale);
  const shore = ranksIn(field).findIndex((rank) => rank * 100 >= lakes * field.length);
  return new Uint8Array(field.length).map((_, index) => Number(field[index] < shore));
}
