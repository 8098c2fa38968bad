// @module-tag slow
import { readFileSync, writeFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { InputError } from '../../sim/core/errors.ts';
import { createWorld } from '../../sim/core/setup.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { stylesOf } from '../../sim/pictures/messages.ts';
import { picturePieces } from '../../sim/pictures/png.ts';
import { bigEndian, joined, pngChunk, pngPieces } from '../../sim/pictures/png-format.ts';
import { planPicture } from '../../sim/pictures/shot.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { fixture, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { bytesOf, decodedPng, painted, smallScene } from './support.ts';

const BOTS = { width: 37, height: 33 };
const pictureOf = (world, request = {}, withWorld = true) =>
  Buffer.from(joined(picturePieces(world, planPicture(world, request), withWorld)));
const opened = (path, options = {}) => createWorld(readSourceFile(path), options, 1);

function openedBytes(bytes, path = scratchFolder()('picture.png')) {
  writeFileSync(path, bytes);
  return opened(path);
}

function chunksOf(png) {
  const chunks = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    chunks.push({
      type: png.toString('latin1', at + 4, at + 8),
      data: png.subarray(at + 8, at + 8 + png.readUInt32BE(at)),
    });
  }
  return chunks;
}

const rebuilt = (png, change) =>
  Buffer.concat([png.subarray(0, 8), ...change(chunksOf(png)).map(({ type, data }) => pngChunk(type, data))]);

function withHeader(png, changes) {
  return rebuilt(png, (chunks) => {
    const header = chunks.find(({ type }) => type === 'viVa');
    const json = Buffer.from(JSON.stringify({ ...JSON.parse(header.data.subarray(4)), ...changes }));
    header.data = Buffer.concat([bigEndian(json.length), json]);
    return chunks;
  });
}

it('writes any pixels, in any strips, as a PNG that other readers agree with', async () => {
  const pictures = fc.integer({ min: 1, max: 40 }).chain((width) => {
    const row = fc.oneof(
      fc.constant(Array(width).fill(-1)),
      fc.array(fc.integer(), { minLength: width, maxLength: width }),
    );
    return fc.array(fc.array(row, { minLength: 1 }), { minLength: 1, maxLength: 4 });
  });
  await fc.assert(
    fc.property(pictures, (strips) => {
      const size = { width: strips[0][0].length, height: strips.flat().length };
      const pixels = strips.map((strip) => Int32Array.from(strip.flat()));
      const png = Buffer.from(joined(pngPieces(size, pixels)));
      expect(decodedPng(png)).toEqual({ ...size, rgba: bytesOf(Int32Array.from(strips.flat(2))) });
      // zlib checks the stream's own checksum.
      const stream = chunksOf(png).flatMap(({ type, data }) => (type === 'IDAT' ? [data] : []));
      expect(inflateSync(Buffer.concat(stream)).length).toBe((4 * size.width + 1) * size.height);
    }),
    { numRuns: 40 },
  );
});

it('enlarges the colours of the window, also across strips', () => {
  const world = run(worldOf(BOTS), 20);
  for (const look of [{ scale: 1 }, { scale: 3, colouring: 'diet' }, { scale: 32, colouring: 'energy' }]) {
    const { width, height, rgba } = decodedPng(pictureOf(world, look));
    expect([width, height]).toEqual([37 * look.scale, 33 * look.scale]);
    expect(rgba.equals(painted(world, look))).toBe(true);
  }
});

it('shows an area, and shrinks by leaving cells out', () => {
  const world = run(worldOf(BOTS), 20);
  const all = painted(world);
  const cells = (xs, ys) =>
    Buffer.concat(ys.flatMap((y) => xs.map((x) => all.subarray(4 * (y * 37 + x)).subarray(0, 4))));
  const area = { x: 30, y: 5, width: 7, height: 3 };
  expect(decodedPng(pictureOf(world, { area, scale: 1 })).rgba).toEqual(cells([30, 31, 32, 33, 34, 35, 36], [5, 6, 7]));
  expect(decodedPng(pictureOf(world, { area, scale: 1 / 2 })).rgba).toEqual(cells([30, 32, 34, 36], [5, 7]));
  expect(() => pictureOf(world, { area: { ...area, x: 31 } })).toThrow('reaches beyond the world, which is 37x33');
});

it.each(WORLD_KINDS.map((kind) => [kind.name, kind]))('carries a %s world on from its very tick', (name, kind) => {
  const world = run(worldOf(smallScene(name)), 3);
  const png = pictureOf(world, { scale: 1 });
  const copy = openedBytes(png);
  expect(copy.setup).toEqual(world.setup);
  expect(pictureOf(copy, { scale: 1 }, false).equals(pictureOf(world, { scale: 1 }, false))).toBe(true);
  expect(digestOf(run(copy, 2))).toBe(digestOf(run(world, 2)));

  const area = { x: 0, y: 0, width: Math.min(40, world.setup.width), height: Math.min(40, world.setup.height) };
  const looks = stylesOf(kind).map(({ name: style }) =>
    pictureOf(world, { style, area, scale: 12 }, false).toString('hex'),
  );
  expect(new Set(looks).size).toBe(looks.length);
});

it('cuts a large world into chunks that any reader takes', () => {
  const world = worldOf({ width: 400, height: 300 });
  const png = pictureOf(world, { scale: 1 });
  expect(png.length).toBeGreaterThan(2 << 20);
  expect(Math.max(...chunksOf(png).map(({ data }) => data.length))).toBeLessThanOrEqual(1 << 20);
  expect(digestOf(openedBytes(png))).toBe(digestOf(world));
  const withoutOne = (chunks) => chunks.toSpliced(chunks.findIndex(({ data }) => data.length === 1 << 20) + 1, 1);
  expect(() => openedBytes(rebuilt(png, withoutOne))).toThrow('is damaged');
});

it('opens a picture of the first version, as the same world that its seed gives', () => {
  expect(digestOf(opened(fixture('picture-v1.png')))).toBe(
    digestOf(run(worldOf({ world: 'stones', seed: 7, width: 8, height: 8, params: { stones: 6 } }), 25)),
  );
});

it('still opens after an editor has changed the pixels and moved the chunks', () => {
  const world = run(worldOf(BOTS), 5);
  const edited = rebuilt(pictureOf(world), (chunks) => [
    chunks[0],
    { type: 'tEXt', data: Buffer.from('Comment\0cropped') },
    ...chunks.filter(({ type }) => type === 'viVa'),
    { type: 'IDAT', data: Buffer.from('other pixels') },
    chunks.at(-1),
  ]);
  expect(digestOf(openedBytes(edited, scratchFolder()('no extension')))).toBe(digestOf(world));
});

it('takes changes of parameters, and refuses what cannot change', () => {
  expect(opened(fixture('picture-v1.png'), { params: { mutationRate: 0.5 } }).setup.params.mutationRate).toBe(0.5);
  expect(() => opened(fixture('picture-v1.png'), { seed: 8 })).toThrow('seed');
});

it('says why a picture gives no world', () => {
  const world = worldOf(BOTS);
  const png = pictureOf(world);
  for (const [bytes, cause] of [
    [pictureOf(world, {}, false), 'is a picture with no world in it'],
    [Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF', 'latin1'), 'is a JPEG picture with no world in it'],
    [Buffer.from('GIF89a\x01\0\x01\0', 'latin1'), 'is a GIF with no world in it'],
    [Buffer.from(png.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'), 'copied as text'],
    [png.subarray(0, -100), 'cut short'],
    [withHeader(png, { version: 2 }), 'newer Vivarium'],
    [withHeader(png, { world: 'ants' }), 'a world called "ants"'],
    [withHeader(png, { rulesVersion: 99 }), 'version 99 of the rules'],
    [withHeader(png, { width: 1e9 }), 'The width'],
    [withHeader(png, { tick: 1 }), 'stored digest'],
  ]) {
    expect(() => openedBytes(bytes)).toThrow(cause);
  }
});

it('gives the right world or a clear error, whichever byte is damaged', async () => {
  const png = readFileSync(fixture('picture-v1.png'));
  const digest = digestOf(opened(fixture('picture-v1.png')));
  const path = scratchFolder()('damaged.png');
  await fc.assert(
    fc.property(fc.nat(png.length - 1), fc.integer({ min: 1, max: 255 }), fc.boolean(), (at, flip, isCut) => {
      const damaged = Buffer.from(png);
      damaged[at] ^= flip;
      let outcome;
      try {
        outcome = digestOf(openedBytes(isCut ? png.subarray(0, at) : damaged, path));
      } catch (error) {
        outcome = error;
      }
      if (outcome !== digest) expect(outcome).toBeInstanceOf(InputError);
    }),
    { numRuns: 60 },
  );
});
