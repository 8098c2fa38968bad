import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { pageOf, withFreshTables } from '../../../scripts/docs.ts';
import { digestOf } from '../../../sim/core/digest.ts';
import { pixelOf } from '../../../sim/core/picture.ts';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { WALL_COLOUR, WATER_COLOUR } from '../../../sim/genetics/grid/colourings.ts';
import { planPicture } from '../../../sim/pictures/shot.ts';
import { bots } from '../../../sim/worlds/bots/index.ts';
import { HEADER, LAYER } from '../../../sim/worlds/bots/layout.ts';
import { hexOf, leastDifference } from '../../support/colours.ts';
import { run, worldOf } from '../../support/worlds.ts';

// Two more rows in the table, which no rule reads.
vi.mock('../../../sim/worlds/bots/layers.ts', async (importOriginal) => ({
  BOTS_LAYERS: {
    ...(await importOriginal()).BOTS_LAYERS,
    tint: { label: 'Tint', help: 'A tint.', min: 10, max: 200, off: 100, colours: ['#000040', '#ffff00'] },
    chalk: { label: 'Chalk', help: 'Chalk.', min: 0, max: 255, off: 0, colours: ['#000000', '#ffffff'] },
  },
}));

const layerOf = (width, height, valueAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));

const SIZE = { width: 13, height: 9 };
const TINT = layerOf(13, 9, (x, y) => 10 + x + 13 * y);
const CHALK = layerOf(13, 9, (x, y) => 255 - x * y);

it("lies where the kernel's layerAt reads it, and apart from all that a run writes", () => {
  const world = run(worldOf({ ...SIZE, tint: TINT, chalk: CHALK }), 100);
  const { grid } = world;
  const asKernelReads = (layer) =>
    layerOf(
      13,
      9,
      (x, y) => grid.bytes[grid.cellAt(x, y) + grid.get(HEADER.LAYERS_BIAS) + layer * grid.get(HEADER.LAYER_BYTES)],
    );
  expect([asKernelReads(LAYER.tint), asKernelReads(LAYER.chalk)]).toEqual([TINT, CHALK]);
  world.layers.tint.rows().forEach((row) => void row.fill(100));
  world.layers.chalk.rows().forEach((row) => void row.fill(0));
  expect(digestOf(world)).toBe(digestOf(run(worldOf(SIZE), 100)));
});

it('comes back from a snapshot in which it takes several chunks', () => {
  const world = worldOf({ width: 1100, height: 1000, params: { density: 0 } });
  for (const y of [0, 953, 954, 999]) world.layers.chalk.row(y)[1099] = y % 251 || 1;
  const copy = restoreSnapshot(bots, world.setup, saveSnapshot(world), 1);
  expect([0, 952, 953, 954, 999].map((y) => copy.layers.chalk.row(y)[1099])).toEqual([1, 0, 200, 201, 246]);
  expect(digestOf(copy)).toBe(digestOf(world));
});

it('is a colouring with a legend, from afar and close up', () => {
  const world = worldOf({ ...SIZE, bots: [], tint: layerOf(13, 9, (x, y) => (x === 4 && y === 3 ? 200 : 10)) });
  expect(planPicture(world, { colouring: 'TINT' }).look.colouring).toBe('tint');
  expect(bots.colourings.find(({ name }) => name === 'tint').ramp).toMatchObject({ from: '10', to: '200' });
  const dark = pixelOf('#000040');
  const bright = pixelOf('#ffff00');
  const pixels = new Int32Array(4);
  world.paint({ left: 2, top: 1, columns: 2, rows: 2, stride: 2 }, 'tint', pixels);
  expect([...pixels]).toEqual([dark, dark, dark, bright]);
  world.paintCloseUp({ left: 4, top: 3, columns: 2, rows: 2, stride: 1 }, 'tint', pixels);
  expect([...pixels]).toEqual([bright, dark, dark, dark]);
});

it('shows the water and the walls as a colouring, and the bots faintly', () => {
  const walls = [
    { x: 1, y: 0, water: true },
    { x: 2, y: 0 },
  ];
  const world = worldOf({ ...SIZE, walls, bots: [{ x: 3, y: 0, energy: 9, genome: [] }] });
  const pixels = new Int32Array(4);
  world.paint({ left: 0, top: 0, columns: 4, rows: 1, stride: 1 }, 'ground', pixels);
  const [ground, water, wall, bot] = Array.from(pixels, hexOf);
  expect([water, wall]).toEqual([WATER_COLOUR, WALL_COLOUR]);
  expect(leastDifference(ground, bot)).toBeGreaterThan(3);
  expect(leastDifference(ground, bot)).toBeLessThan(15);
});

it('gets a row in the manual', () => {
  expect(withFreshTables(readFileSync(pageOf(bots), 'utf8'), bots)).toContain('| `tint` | 10 to 200 | 100 | A tint. |');
});
