import { expect, it } from 'vitest';
import { circle } from '../../sim/core/drawing.ts';
import { pixelOf } from '../../sim/core/picture.ts';
import { drawShot, stripsOf } from '../../sim/pictures/draw.ts';
import { rasterise } from '../../sim/pictures/rasterise.ts';
import { planPicture } from '../../sim/pictures/shot.ts';
import { spritePlacer } from '../../sim/pictures/sprites.ts';
import { run, worldOf } from '../support/worlds.ts';
import { bytesOf } from './support.ts';

const areaOf = (drawing) => rasterise(drawing, 50).reduce((sum, pixel) => sum + (pixel >>> 24) / 255, 0) * 4;

it.each([
  ['a disc', { path: circle(40) }, Math.PI * 40 * 40],
  ['overlapping squares', { path: 'M-40 -40h40v40h-40zM-20 -20h40v40h-40z' }, 2 * 1600 - 400],
  ['a line with round ends', { path: 'M-30 0H30', width: 20 }, 60 * 20 + Math.PI * 10 * 10],
  ['a ring', { path: circle(30), width: 10 }, 2 * Math.PI * 30 * 10],
])('covers the area of %s', (_name, stroke, area) => {
  expect(areaOf([{ ...stroke, colour: '#fff' }]) / area).toBeCloseTo(1, 1.7);
});

it('turns a sprite clockwise, and tints it', () => {
  const pixels = new Int32Array(400).fill(pixelOf('#000000'));
  const topHalf = [{ path: 'M-50 -50h100v50h-100z', colour: '#fff' }];
  spritePlacer({ x: 0, y: 0, width: 20, height: 20, pixels }, 20)(
    topHalf,
    0.5,
    0.5,
    1,
    pixelOf('#2080c0'),
    Math.PI / 2,
  );
  expect([pixels[104], pixels[315]]).toEqual([pixelOf('#000000'), pixelOf('#2080c0')]);
});

function drawn(world, request) {
  const shot = planPicture(world, { style: 'creatures', scale: 4, ...request });
  const pixels = new Int32Array(shot.width * shot.height);
  drawShot(world, shot, pixels);
  return pixels;
}

it.each(['bots', 'wild'])(
  'draws the creatures of %s with no seam between tiles, and none cut off by an area',
  (name) => {
    const world = run(worldOf({ world: name, width: 112, height: 24 }), 30);
    const whole = drawn(world, {});
    const part = drawn(world, { area: { x: 90, y: 4, width: 12, height: 12 } });
    expect(part).toEqual(part.map((_, at) => whole[(16 + Math.floor(at / 48)) * 448 + 360 + (at % 48)]));
    expect(part).not.toEqual(drawn(world, { style: 'squares', area: { x: 90, y: 4, width: 12, height: 12 } }));
  },
);

it('writes the tick in the bottom left corner alone, in strips as in one piece', () => {
  const world = worldOf({ width: 32, height: 33 });
  // The last strip is one cell high, and the caption is higher.
  const request = { style: 'squares', scale: 32, caption: true };
  const captioned = drawn(world, request);
  const plain = drawn(world, { ...request, caption: false });
  const first = captioned.findIndex((pixel, at) => pixel !== plain[at]);
  expect(first % 1024).toBeLessThan(20);
  expect(Math.floor(first / 1024)).toSatisfy((row) => row > 950 && row < 1024);
  const strips = Array.from(stripsOf(world, planPicture(world, request)), (strip) => Buffer.from(bytesOf(strip)));
  expect(Buffer.concat(strips).equals(bytesOf(captioned))).toBe(true);
});
