import type { Contents, Point, Preset, Size } from '../../core/world.ts';

const ISLANDS_ACROSS = 4;
const ISLANDS_DOWN = 3;

/** Straight walls between the islands. One cell is enough: no body reaches across a whole line. */
function islandWalls({ width, height }: Size): Contents {
  const lines = (length: number, parts: number): Set<number> =>
    new Set(Array.from({ length: parts - 1 }, (_, index) => Math.floor(((index + 1) * length) / parts)));
  const [columns, rows] = [lines(width, ISLANDS_ACROSS), lines(height, ISLANDS_DOWN)];
  const walls: Point[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (columns.has(x) || rows.has(y)) walls.push({ x, y });
  }
  return { walls };
}

export const BOTS_PRESETS: readonly Preset[] = [
  {
    name: 'meadow',
    label: 'Meadow',
    help: 'A sunlit, crowded top, a dark bottom where scavengers roam, and a night that travels east.',
    params: {},
  },
  {
    name: 'classic',
    label: 'Classic',
    help: 'The bare game: even light, no weather and long lives.',
    params: {
      edges: 'torus',
      sunTop: 6,
      sunBottom: 6,
      shade: 0,
      sunPace: 0,
      foodRain: 0,
      placement: 'north',
      organLight: 100,
      maxEnergy: 100,
      maxAge: 1000,
    },
  },
  {
    name: 'islands',
    label: 'Islands',
    help: 'Twelve walled islands in the same light. Each finds its own way to live.',
    params: { edges: 'box', sunTop: 12, sunBottom: 12, sunPace: 0 },
    contents: islandWalls,
  },
];
