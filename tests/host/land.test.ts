import { readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { beforeEach, expect, it } from 'vitest';
import { landEditOf } from '../../sim/genetics/grid/land-edit.ts';
import { picturePieces } from '../../sim/pictures/png.ts';
import { bigEndian, joined, PNG_SIGNATURE, pngChunk } from '../../sim/pictures/png-format.ts';
import { planPicture } from '../../sim/pictures/shot.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { listsOf, scratchFolder, worldOf } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const SIZE = { width: 48, height: 32 };
const CELLS = 48 * 32;

let at;
let app;

const world = () => app.host.current.simulation.world;
const optionsOf = (seed) => ({ seed, size: SIZE, params: { relief: 100, lakes: 20, landScale: 30 } });

function create(name, options) {
  app.page('create', { world: name, options });
  app.page('play', { running: false });
}

function written(name, bytes) {
  writeFileSync(at(name), bytes);
  return at(name);
}

const importFrom = async (path) => app.page('importLand', { ticket: app.host.grant(path) });

const pngOf = (width, height, pixels) =>
  Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', Buffer.of(...bigEndian(width), ...bigEndian(height), 8, 6, 0, 0, 0)),
    pngChunk('IDAT', deflateSync(pixels)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);

beforeEach(() => {
  at = scratchFolder();
  app = hostIn(at('runs'));
  create('bots', optionsOf(1));
});

it.each(['bots', 'wild'])('gives a %s world an exported land exactly, as an edit that needs no file', async (name) => {
  const land = world().land();
  app.main('export', { path: at('land.png'), what: 'land' });
  create(name, optionsOf(2));
  app.page('step', {});
  const before = app.now().digest;
  expect(world().land()).not.toEqual(land);
  expect(await importFrom(at('land.png'))).toBeNull();
  written('land.png', 'gone');
  expect(world().land()).toEqual(land);
  expect(app.now().undo).toBe('Took the land from land.png');
  expect(listsOf(world()).bots).toHaveLength(world().stats().population);
  await app.page('undo', {});
  await app.host.order.settled(app.host.current.sim, () => expect(app.now().digest).toBe(before));
  await app.page('redo', {});
  for (let tick = 0; tick < 3; tick++) await app.page('step', {});
  expect(world().land()).toEqual(land);
  await app.main('save', { path: at('a.vivarium'), overwrite: true });
  expect(await command('verify', at('a.vivarium'))).toMatchObject({ status: 0 });
  expect(await commandJson('run', at('a.vivarium'), '--at', 3, '--ticks', 1)).toMatchObject({
    digest: app.now().digest,
  });

  app.main('export', { path: at('land.png'), what: 'land' });
  await command('export', at('a.vivarium'), '--what', 'land', '--out', at('cli.png'));
  expect(readFileSync(at('cli.png'))).toEqual(readFileSync(at('land.png')));
});

it('keeps any land through an edit and a picture', async () => {
  const bytes = (max) => fc.uint8Array({ max, minLength: CELLS, maxLength: CELLS });
  await fc.assert(
    fc.asyncProperty(bytes(200), bytes(1), async (ground, water) => {
      const land = { ...SIZE, ground, water };
      app.page('act', { action: landEditOf(land, 'any') });
      app.main('export', { path: at('land.png'), what: 'land' });
      app.page('act', {
        action: landEditOf({ ...SIZE, ground: new Uint8Array(CELLS), water: new Uint8Array(CELLS) }, ''),
      });
      await importFrom(at('land.png'));
      expect(world().land()).toEqual(land);
    }),
    { numRuns: 5 },
  );
});

it('reads brightness as ground and transparency as water, and leaves walls', async () => {
  app.page('act', { action: { brush: 'wall', size: 1, path: [[0, 0]] } });
  const data = new Uint8Array(4 * CELLS).fill(255);
  data.set([0, 0, 0, 255, 128, 128, 128, 255, 0, 255, 0, 128, 0, 0, 0, 127]);
  await importFrom(written('own.png', encode({ ...SIZE, data })));
  expect([...world().land().ground.subarray(0, 5)]).toEqual([0, 100, 117, 0, 200]);
  expect(listsOf(world()).walls).toEqual([
    { x: 0, y: 0 },
    { x: 3, y: 0, water: true },
  ]);

  const small = encode({ width: 2, height: 1, data: data.subarray(0, 8) });
  expect(await importFrom(written('small.png', small))).toEqual(small);
  await app.page('importScaledLand', { ticket: 1, rgba: data });
  expect([...world().land().ground.subarray(0, 5)]).toEqual([0, 100, 117, 100, 200]);
});

it('takes a dropped picture as land, unless it holds a world or the open world has no land', async () => {
  const pictureOf = (withWorld) => joined(picturePieces(world(), planPicture(world(), {}), withWorld));
  const isLand = (name, bytes) => app.main('isLand', { path: written(name, bytes) });
  expect(isLand('bare.png', pictureOf(false))).toBe(true);
  expect(isLand('photo.jpg', Buffer.from('ffd8ffe0', 'hex'))).toBe(true);
  expect(isLand('world.png', pictureOf(true))).toBe(false);
  expect(isLand('film.webm', Buffer.from('1a45dfa3', 'hex'))).toBe(false);
  expect(isLand('scene.json', '{}')).toBe(false);
  create('life', { size: SIZE });
  expect(app.main('isLand', { path: at('bare.png') })).toBe(false);
  await expect(importFrom(at('bare.png'))).rejects.toThrow('A life world has no land.');
});

it('refuses a damaged or vast picture and a land of the wrong size, and changes nothing', async () => {
  const before = app.now();
  const rowBytes = 4 * SIZE.width + 1;
  const sound = pngOf(SIZE.width, SIZE.height, Buffer.alloc(rowBytes * SIZE.height));
  for (const [bytes, cause] of [
    ['some words', 'bad.png is not a PNG, JPEG, WebP or GIF picture.'],
    [sound.subarray(0, -20), 'bad.png is damaged. The file is cut short.'],
    [Uint8Array.from(sound).with(45, sound[45] ^ 1), 'bad.png is damaged. A chunk fails its checksum.'],
    [pngOf(SIZE.width, SIZE.height, Buffer.alloc(rowBytes)), 'Its pixels are not as its header says.'],
    [pngOf(SIZE.width, SIZE.height, Buffer.alloc(1e6)), 'Its pixels are not as its header says.'],
    [
      pngOf(100_000, 90_000, Buffer.alloc(9)),
      'has 100,000 x 90,000 pixels, and a picture of land may have 64 million.',
    ],
  ])
    await expect(importFrom(written('bad.png', bytes))).rejects.toThrow(cause);

  const edit = landEditOf(world().land(), 'a');
  const tooBright = landEditOf({ ...world().land(), ground: new Uint8Array(CELLS).fill(201) }, 'a');
  for (const [action, cause] of [
    [{ ...edit, width: 47 }, 'The land is 47x32, and the world is 48x32.'],
    [{ ...edit, land: edit.land.slice(0, 40) }, 'is damaged'],
    [tooBright, 'is damaged'],
  ])
    expect(() => app.page('act', { action })).toThrow(cause);
  expect(app.now()).toEqual(before);
});

it.each([
  ['bots', optionsOf(7)],
  ['bots', { seed: 7, size: SIZE, preset: 'islands' }],
  ['wild', { seed: 7, size: SIZE }],
  ['wild', { seed: 7, size: SIZE, preset: 'archipelago' }],
])('shows the land that a new %s world will have, with %j', (name, options) => {
  const { png, ground, water } = app.page('previewLand', { world: name, options });
  const made = worldOf({ world: name }, { options: { ...options, params: { ...options.params, density: 0 } } });
  const pixels = new Int32Array(CELLS);
  made.paint({ left: 0, top: 0, columns: SIZE.width, rows: SIZE.height, stride: 1 }, 'ground', pixels);
  expect(decode(png).data).toEqual(new Uint8Array(pixels.buffer));
  const land = made.land();
  expect(ground).toEqual([Math.min(...land.ground), Math.max(...land.ground)]);
  expect(water).toBe(Math.round((100 * land.water.filter(Boolean).length) / CELLS));
});

it('says why a land cannot be shown', () => {
  const previewAt = (width) => app.page('previewLand', { world: 'wild', options: { size: { width, height: 4096 } } });
  expect(previewAt('3').lack).toContain('width must be');
  expect(previewAt(4096).lack).toContain('too large to show');
});
