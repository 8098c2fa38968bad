import type { Contents, Point, Preset, Size } from '../../core/world.ts';
import { FAILING_SUN } from './scenes.ts';

const ISLANDS_ACROSS = 4;
const ISLANDS_DOWN = 3;
const CELLS_PER_WALL_CELL = 54;

function islandWalls({ width, height }: Size): Contents {
  const thickness = Math.max(1, Math.round(Math.min(width, height) / CELLS_PER_WALL_CELL));
  const isWall = (at: number, length: number, islands: number): boolean => {
    const pitch = (length + thickness) / islands;
    return at % pitch >= pitch - thickness;
  };
  const walls: Point[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isWall(x, width, ISLANDS_ACROSS) || isWall(y, height, ISLANDS_DOWN)) walls.push({ x, y });
    }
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
    name: 'hunters',
    label: 'Hunters',
    help: 'No sun at all. Bots roam the dark for fallen food, and for each other.',
    params: { edges: 'torus', sunTop: 0, sunPace: 0, foodRain: 3000, foodEnergy: 80, rotTicks: 60, organs: 'none' },
  },
  {
    name: 'thicket',
    label: 'Thicket',
    help: 'Simple organs that cost nothing to keep: leaves above all, with some muscles and spikes.',
    params: { organs: 'simple', sunTop: 10, sunBottom: 2, sunPace: 0, organUpkeep: 0, spikeDamage: 80 },
  },
  {
    name: 'migration',
    label: 'Migration',
    help: 'A short day races round the world, and life has to keep up with it.',
    params: { edges: 'torus', sunTop: 24, sunBottom: 24, sunPace: 2, daylight: 45, foodRain: 0, rotTicks: 20 },
  },
  {
    name: 'islands',
    label: 'Islands',
    help: 'Twelve walled islands in the same light. Each finds its own way to live.',
    params: { edges: 'box', sunTop: 12, sunBottom: 12, sunPace: 0 },
    contents: islandWalls,
  },
  FAILING_SUN,
];
